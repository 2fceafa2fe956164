//! Holds the games' own structs of settings, without knowing their types.

use std::any::Any;
use std::fmt::Debug;

/// At most one struct of each type. A type that is missing has its default values.
#[derive(Debug, Default)]
pub struct Sections(Vec<Box<dyn AnySection>>);

pub trait AnySection: Any + Debug + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnySection>;

    /// Whether the struct of this type in `others` equals `self`. A missing one counts as default.
    fn is_same_in(&self, others: &Sections) -> bool;
}

impl<T: Any + Clone + Debug + Default + PartialEq + Send + Sync> AnySection for T {
    fn boxed_clone(&self) -> Box<dyn AnySection> {
        Box::new(self.clone())
    }

    fn is_same_in(&self, others: &Sections) -> bool {
        others.get::<T>().map_or_else(|| *self == T::default(), |other| self == other)
    }
}

impl Sections {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|section| (&**section as &dyn Any).downcast_ref())
    }

    pub fn get_or_add<T: AnySection + Default>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.0.push(Box::<T>::default());
        }
        let mut all = self.0.iter_mut().map(|section| &mut **section as &mut dyn Any);
        all.find_map(|section| section.downcast_mut()).expect("it has just been added")
    }
}

impl Clone for Sections {
    fn clone(&self) -> Sections {
        Sections(self.0.iter().map(|section| (**section).boxed_clone()).collect())
    }
}

impl PartialEq for Sections {
    fn eq(&self, other: &Sections) -> bool {
        let is_within = |a: &Sections, b| a.0.iter().all(|section| (**section).is_same_in(b));
        is_within(self, other) && is_within(other, self)
    }
}
