//! Steps that many tests take on their way to what they test.

use super::driver::Player;

impl Player {
    /// From the hub, signed out. The password is `p`.
    pub fn register(&mut self, name: &str) -> &mut Self {
        self.activate("Sign in")
            .activate("Make a profile")
            .activate("Add a password")
            .enter(format!("{name}\t{name}@example.org\tp"))
            .keep_apart_from_guest()
    }

    /// The first profile is offered the guest's progress, until it has answered.
    fn keep_apart_from_guest(&mut self) -> &mut Self {
        if self.text().contains("Were you the guest?") {
            self.activate("Start afresh");
        }
        self
    }

    pub fn sign_in(&mut self, name: &str) -> &mut Self {
        self.activate("Sign in").activate(name).enter("p").keep_apart_from_guest()
    }

    pub fn sign_out(&mut self, name: &str) -> &mut Self {
        self.activate(name).click("Sign out")
    }

    /// From Time Out's start screen. The clock then moves only when it is told to.
    pub fn start_guest_round(&mut self) -> &mut Self {
        self.stop_clock().activate("Play Game").activate("Play as guest");
        if self.text().contains("Each hints at one word") {
            self.activate("Play Game");
        }
        self
    }
}
