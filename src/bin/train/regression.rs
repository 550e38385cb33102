//! Fitting weights to results, by logistic regression.

/// A position's features, and the chance that its side to move wins.
pub struct Sample {
    /// Only those that are not zero.
    features: Vec<Feature>,
    pub target: f32,
}

struct Feature {
    /// Its weight's place.
    index: u16,
    value: f32,
}

impl Sample {
    /// `values` has one for each weight.
    pub fn new(values: &[f32], target: f32) -> Self {
        let all = (0..).zip(values).map(|(index, &value)| Feature { index, value });
        Self { features: all.filter(|feature| feature.value != 0.0).collect(), target }
    }

    fn predict(&self, weights: &[f32]) -> f32 {
        let term = |feature: &Feature| weights[usize::from(feature.index)] * feature.value;
        sigmoid(self.features.iter().map(term).sum())
    }
}

/// The chance that `log_odds` stand for.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Fits `weights` by Newton's method, and reports the error on standard error. `inertia` holds each
/// weight near where it starts, so that a rare feature is not moved far by a few games.
pub fn fit(weights: &mut [f32], samples: &[Sample], inertia: f64) {
    let start = weights.to_vec();
    let count = weights.len();
    for damping in [0.25, 0.5, 0.5, 1.0, 1.0, 1.0] {
        // Each row is one of the Hessian's, and then the gradient.
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (index, row) in rows.iter_mut().enumerate() {
            row[index] = inertia;
            row[count] = inertia * f64::from(weights[index] - start[index]);
        }
        for sample in samples {
            let predicted = f64::from(sample.predict(weights));
            for feature in &sample.features {
                let row = &mut rows[usize::from(feature.index)];
                let value = f64::from(feature.value);
                row[count] += (predicted - f64::from(sample.target)) * value;
                let curvature = (predicted * (1.0 - predicted)).max(0.02) * value;
                for other in &sample.features {
                    row[usize::from(other.index)] += curvature * f64::from(other.value);
                }
            }
        }
        for (weight, step) in weights.iter_mut().zip(solve(rows)) {
            *weight -= (damping * step) as f32;
        }
    }
    eprintln!(
        "{} samples, {count} weights: squared error {:.4}, then {:.4}",
        samples.len(),
        mean_squared_error(&start, samples),
        mean_squared_error(weights, samples),
    );
}

fn mean_squared_error(weights: &[f32], samples: &[Sample]) -> f64 {
    let error = |sample: &Sample| f64::from(sample.predict(weights) - sample.target).powi(2);
    samples.iter().map(error).sum::<f64>() / samples.len() as f64
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..rows.len() {
        let pivot: Vec<_> = rows[index].iter().map(|value| value / rows[index][index]).collect();
        for row in &mut rows {
            let factor = row[index];
            for (value, pivot) in row.iter_mut().zip(&pivot) {
                *value -= factor * pivot;
            }
        }
        rows[index] = pivot;
    }
    rows.into_iter().filter_map(|row| row.last().copied()).collect()
}
