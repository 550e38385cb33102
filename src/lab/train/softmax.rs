//! The policy head's loss: softmax cross-entropy against the search's best move.

/// Returns the gradient of the softmax cross-entropy loss with respect to each move's logit. Each
/// of `moves` is a logit, and whether that move is the best.
pub fn softmax_gradients(mut moves: Vec<(f32, bool)>) -> impl Iterator<Item = f32> {
    let mut total = 0.0;
    for (priority, _) in &mut moves {
        *priority = priority.clamp(-40.0, 40.0).exp();
        total += *priority;
    }
    moves.into_iter().map(move |(odds, is_best)| odds / total - f32::from(is_best))
}
