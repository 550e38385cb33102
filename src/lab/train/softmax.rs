//! The loss by which a policy learns.

/// Takes each move's priority, and whether it is the best. Gives each priority's gradient of the
/// cross-entropy between their softmax and that answer.
pub fn softmax_gradients(mut moves: Vec<(f32, bool)>) -> impl Iterator<Item = f32> {
    let mut total = 0.0;
    for (priority, _) in &mut moves {
        *priority = priority.clamp(-40.0, 40.0).exp();
        total += *priority;
    }
    moves.into_iter().map(move |(odds, is_best)| odds / total - f32::from(is_best))
}
