//! Runs linfa's Gaussian naive Bayes as the base learner of a classifier chain.
//!
//! `cargo run -p multilabel --features ndarray --example linfa_chain`

use linfa::traits::Fit;
use linfa_bayes::{GaussianNb, NaiveBayes};
use multilabel::extend::{BinaryClassifier, BinaryLearner};
use multilabel::methods::{Method, Options};
use multilabel::synthetic::{Domain, Noise, Shape, World};
use multilabel::{Error, Features, Risks};

struct Bayes;
struct Fitted(GaussianNb<f64, bool>);

impl BinaryLearner for Bayes {
    fn fit(&self, x: &Features, y: &[bool]) -> Result<Box<dyn BinaryClassifier>, Error> {
        let data = linfa::Dataset::new(x.to_array(), ndarray::Array1::from(y.to_vec()));
        // An earlier label may never vary within a class.
        let model = GaussianNb::params().var_smoothing(1e-3).fit(&data);
        Ok(Box::new(Fitted(model.map_err(|error| Error::Data(error.to_string()))?)))
    }
}

impl BinaryClassifier for Fitted {
    fn probabilities(&self, x: &Features) -> Vec<f64> {
        let (by_class, classes) = self.0.predict_proba(x.to_array().view());
        by_class.column(usize::from(*classes[1])).mapv(|p| p.min(1.0)).to_vec()
    }
}

fn risks_of_the_chain() -> Result<Risks, Error> {
    let world = World::new(60.0, Shape::Linear, Domain::Disk, Noise::new(3, 0.1, 0.0)?)?;
    let chain: Method = "cc".parse()?;
    let model = chain.fit_with(&Bayes, &world.sample(1000, 1)?, &Options::default())?;
    Ok(world.risks(&model)?.risks)
}

fn main() -> Result<(), Error> {
    println!("{:?}", risks_of_the_chain()?);
    Ok(())
}

/// The best possible Hamming loss is the noise rate, and guessing has ½.
#[test]
fn the_chain_learns() {
    assert!((0.1..0.2).contains(&risks_of_the_chain().unwrap().hamming));
}
