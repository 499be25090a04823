//! The steps of a frame. They run before Bevy's state transition, so that a reply to one dialog
//! brings up the next in the same frame.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use FlowSystems::*;
    app.configure_sets(PreUpdate, (Listen, Interrupt, Act, Save, Open, Notify).chain());
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum FlowSystems {
    /// Takes the front end's reply.
    Listen,
    /// Handles what every program shares: Cancel, and the list of keys.
    Interrupt,
    /// Lets the running program act.
    Act,
    /// Writes what changed, before anything announces it.
    Save,
    /// Goes to the program that was asked for.
    Open,
    /// Reports save errors.
    Notify,
}
