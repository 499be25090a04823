//! Steps that many tests take on their way to what they test.

use crate::driver::Player;

impl Player {
    /// From the hub, signed out. The password is `p`.
    pub fn register(&mut self, name: &str) -> &mut Self {
        self.activate("Sign in")
            .click("Make a profile")
            .enter(format!("{name}\t{name}@example.org\tp"))
    }

    pub fn sign_in(&mut self, name: &str) -> &mut Self {
        self.activate("Sign in").enter(format!("{name}\tp"))
    }

    pub fn sign_out(&mut self, name: &str) -> &mut Self {
        self.activate(name).click("Sign out")
    }

    /// From Time Out's start screen. The clock then moves only when it is told to.
    pub fn start_guest_round(&mut self) -> &mut Self {
        self.stop_clock().click("Play Game").click("Play as guest")
    }
}
