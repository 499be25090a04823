//! Tests that need the whole catalogue, and parts of the crate that are not public.

mod class_fuzz;
mod class_saves;
mod lesson_facts;
mod skill;
mod term;
