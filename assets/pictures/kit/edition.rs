//! What makes one painting of a scene differ from another.

use super::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Morning,
    Noon,
    /// The hour before sunset.
    Golden,
    /// After sunset, with the lamps lit but the sky still coloured.
    Dusk,
}

/// One version of a scene. The seed decides how things are arranged and coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub seed: u64,
    pub season: Season,
    pub light: Light,
}

impl Edition {
    /// The edition whose season and light are also chosen by the seed.
    pub fn from_seed(seed: u64) -> Edition {
        let rng = Rng::new(seed);
        let season = rng.pick(&[Season::Spring, Season::Summer, Season::Autumn, Season::Winter]);
        let light = rng.pick(&[Light::Morning, Light::Noon, Light::Golden, Light::Dusk]);
        Edition { seed, season, light }
    }
}
