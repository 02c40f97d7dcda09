//! Softmax regression's Newton step on sparse features, with eight classes in each pass over the data. The gradient is
//! exact, so a step in single precision leads to the same minimum.

use super::Standardising;
use super::lanes::{
    FORCING, LANES, Preconditioner, add_penalty, conjugate_gradient, each_lane, interleave,
    preconditioner, weakest_ridge,
};
use super::softmax::Solver;
use crate::Features;
use crate::linalg::{Centred, Matrix, Operator, Rough};

pub(super) fn solver(x: &Features, ridge: f64) -> Option<Solver> {
    let (z, _) = x.is_sparse().then(|| Standardising::for_all_of(x, true).sparse(x))?;
    (ridge >= weakest_ridge(x, &z)).then(|| {
        Box::new(move |probabilities: &Matrix, gradient: &[f64]| {
            newton_step(&z, ridge, probabilities, gradient)
        }) as _
    })
}

/// The classes' vectors of that length, in blocks of eight that lie end to end.
fn in_blocks<'a>(length: usize, vectors: impl Iterator<Item = &'a [f64]>) -> Vec<Rough> {
    let vectors: Vec<&[f64]> = vectors.collect();
    vectors
        .chunks(LANES)
        .flat_map(|block| interleave(length, block.iter().copied()))
        .map(Rough::of)
        .collect()
}

fn total(sums: Rough) -> Rough {
    Rough::from([(0..LANES).map(|lane| sums.lane(lane)).sum(); LANES])
}

fn newton_step(z: &Centred, ridge: f64, probabilities: &Matrix, gradient: &[f64]) -> Vec<f64> {
    let ([rows, width], classes) = (z.shape(), probabilities.column_count());
    let p = in_blocks(rows, probabilities.columns());
    let mut inverse_diagonal = Vec::with_capacity(p.len() / rows * width);
    for (block, p) in p.chunks(rows).enumerate() {
        let variances: Vec<Rough> = p.iter().map(|&p| p - p * p).collect();
        // A zero keeps the lanes beyond the last class still.
        let of_weight = |(weight, curvatures): (usize, Rough)| {
            each_lane(|lane| {
                if block * LANES + lane < classes {
                    preconditioner(curvatures.lane(lane), ridge, weight)
                } else {
                    0.0
                }
            })
        };
        inverse_diagonal
            .extend(z.weighted_squares(&variances).into_iter().enumerate().map(of_weight));
    }

    // Moving the scores by u moves class k's probability by pₖ (uₖ − Σⱼ pⱼ uⱼ).
    let (mut moves, twice_ridge) = (p.clone(), Rough::from([2.0 * ridge as f32; LANES]));
    let hessian_times = |v: &[Rough], out: &mut [Rough]| {
        let mut means = vec![Rough::default(); rows];
        for ((v, moves), p) in v.chunks(width).zip(moves.chunks_mut(rows)).zip(p.chunks(rows)) {
            z.times(v, moves);
            means
                .iter_mut()
                .zip(moves.iter().zip(p))
                .for_each(|(mean, (&u, &p))| *mean = *mean + p * u);
        }
        means.iter_mut().for_each(|mean| *mean = total(*mean));
        let blocks = v.chunks(width).zip(out.chunks_mut(width));
        for ((v, out), (moves, p)) in blocks.zip(moves.chunks_mut(rows).zip(p.chunks(rows))) {
            moves
                .iter_mut()
                .zip(p.iter().zip(&means))
                .for_each(|(u, (&p, &mean))| *u = p * (*u - mean));
            z.transposed_times(moves, out);
            add_penalty(twice_ridge, v, out);
        }
    };
    let by_diagonal: Preconditioner = Box::new(move |residual, out| {
        for (cell, (&value, &inverse)) in out.iter_mut().zip(residual.iter().zip(&inverse_diagonal))
        {
            *cell = value * inverse;
        }
    });
    let step = conjugate_gradient(
        hessian_times,
        &by_diagonal,
        in_blocks(width, gradient.chunks(width)),
        [FORCING; LANES].into(),
        total,
    );
    let of_class = |class: usize| {
        step[class / LANES * width..][..width]
            .iter()
            .map(move |lanes| f64::from(lanes.lane(class % LANES)))
    };
    (0..classes).flat_map(of_class).collect()
}
