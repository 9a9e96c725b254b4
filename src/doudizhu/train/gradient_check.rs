//! The backward pass against finite differences of a plain forward pass in `f64`.

use super::backward::Gradient;
use super::kernel::STRIP;
use super::parameters::Parameters;
use crate::doudizhu::net::kernel::FLOATS;
use crate::doudizhu::net::network::{LEAK, Layout, MAX_HEAD_WIDTH, Pass};
use crate::doudizhu::net::{Inputs, Query};
use crate::rng::Rng;

/// The last head, so that one that is mistaken for the first shows.
const HEAD: usize = 1;
const OUTPUT_GRADIENTS: [f32; 3] = [0.7, -1.3, 0.4];

fn flat(parameters: &Parameters) -> Vec<f64> {
    let first = parameters.first.iter().flat_map(|strip| strip.0);
    first.chain(parameters.dense.iter().flat_map(|strip| strip.0)).map(f64::from).collect()
}

/// The outputs, each times its gradient, when `active` are the inputs.
fn objective(layout: &Layout, weights: &[f64], active: &[usize]) -> f64 {
    let (first, dense) = weights.split_at(layout.inputs * layout.width);
    let dense = &dense[layout.head(HEAD).start * FLOATS..];
    let weight =
        |row, unit| dense[(unit / FLOATS * layout.head_rows() + row) * FLOATS + unit % FLOATS];
    let layer = |from: &[f64], start: usize| -> Vec<f64> {
        let sum = |unit| -> f64 {
            from.iter()
                .chain(&[1.0])
                .zip(start..)
                .map(|(value, row)| value * weight(row, unit))
                .sum()
        };
        (0..layout.head_width).map(sum).map(|sum| sum.max(sum * f64::from(LEAK))).collect()
    };
    let sums = (0..layout.width).map(|unit| {
        active
            .iter()
            .map(|input| first[(unit / STRIP * layout.inputs + input) * STRIP + unit % STRIP])
            .sum()
    });
    let curve = |sum: f64| if sum < 1.0 { sum.max(0.0).powi(2) } else { 2.0 * sum - 1.0 };
    let third = layer(&layer(&sums.map(curve).collect::<Vec<_>>(), 0), layout.third());
    let output = |output| {
        let sum: f64 = third
            .iter()
            .enumerate()
            .map(|(unit, value)| value * weight(layout.output(output), unit))
            .sum();
        sum + weight(layout.output_biases() + output / MAX_HEAD_WIDTH, output % MAX_HEAD_WIDTH)
    };
    (0..layout.outputs).map(|at| f64::from(OUTPUT_GRADIENTS[at % 3]) * output(at)).sum()
}

#[test]
fn the_gradient_matches_finite_differences() {
    for (width, head_width, outputs) in [(128, 32, 3), (256, 64, 3), (128, 64, 110)] {
        let (layout, mut rng) =
            (Layout { inputs: 6, width, heads: 2, head_width, outputs }, Rng::new(3));
        let mut parameters = Parameters::random(layout, &mut rng);
        // Large enough to reach both parts of the first layer's curve.
        parameters
            .first
            .iter_mut()
            .for_each(|strip| strip.iter_mut().for_each(|weight| *weight *= 15.0));
        let network = parameters.rounded();
        let inputs = |on: &[u16], off: &[u16]| Inputs {
            on: on.try_into().unwrap(),
            off: off.try_into().unwrap(),
        };
        let mut query = Query::default();
        *query.start(HEAD) = inputs(&[0, 1, 2], &[]);
        *query.add_move() = inputs(&[3, 4], &[1]);
        let (mut gradient, mut fast) = (Gradient::new(&network, 45.0), 0.0);
        let gradients: Vec<_> = OUTPUT_GRADIENTS.into_iter().cycle().take(outputs).collect();
        network.run(&query, &mut Pass::default(), |_, outputs| {
            gradient.add(outputs, &gradients);
            fast = gradients
                .iter()
                .enumerate()
                .map(|(at, gradient)| gradient * outputs.get(at))
                .sum::<f32>();
        });
        gradient.add_shared(&query.shared);
        gradient.finish();

        let (mut weights, slopes) =
            (flat(&Parameters::grown(&network, layout, &mut rng)), flat(gradient.sum()));
        let active = [0, 2, 3, 4];
        assert!((f64::from(fast) - objective(&layout, &weights, &active)).abs() < 1e-4);
        let mut steep = 0;
        for at in (0..weights.len()).step_by(if outputs > 3 { 17 } else { 7 }) {
            const STEP: f64 = 1e-6;
            let centre = weights[at];
            let [above, below] = [STEP, -STEP].map(|step| {
                weights[at] = centre + step;
                objective(&layout, &weights, &active)
            });
            weights[at] = centre;
            let slope = (above - below) / (2.0 * STEP);
            assert!(
                (slope - slopes[at]).abs() < 1e-4,
                "weight {at}: {slope} against {}",
                slopes[at]
            );
            steep += usize::from(slope.abs() > 1e-3);
        }
        assert!(steep > 200, "only {steep} weights had any effect");
    }
}
