//! The camera, which reads QR codes. It is on for just as long as the top dialog has a body that
//! [uses it](super::dialog::Body::uses_camera), so no way of leaving a screen can forget to stop it.

use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::text::quoted;
use crate::common::words::t;

pub fn plugin(app: &mut App) {
    app.add_message::<CameraEvent>();
}

/// Present if the front end can run a camera. Only the page can.
#[derive(Resource)]
pub struct SupportsCamera;

/// The answer that makes the front end go on to the device's next camera.
pub struct SwitchCamera;

/// What the front end reports. No picture comes this far.
#[derive(Message, Debug, Clone)]
pub enum CameraEvent {
    /// The picture is showing.
    Started {
        /// Whether the device has another camera.
        can_switch: bool,
    },
    /// The text of a QR code that has come into view. It is sent once, however long the code stays.
    Read(String),
    /// The camera did not start, or has stopped.
    Failed(CameraError),
}

/// Why there is no picture.
#[derive(Debug, Clone)]
pub enum CameraError {
    /// This is the desktop program.
    NotAPage,
    /// The page came by plain HTTP.
    Insecure,
    /// The device has no camera.
    Missing,
    /// The user, or the school, has not allowed it.
    Refused,
    /// It was refused inside another site's frame.
    RefusedInFrame,
    /// Another program has it.
    InUse,
    /// It was unplugged, or its permission was taken back.
    Lost,
    /// The browser's own name for anything else.
    Other(String),
}

impl LocalizedError for CameraError {
    fn message(&self) -> String {
        match self {
            Self::NotAPage => t!("camera-not-a-page"),
            Self::Insecure => t!("camera-insecure"),
            Self::Missing => t!("camera-missing"),
            Self::Refused => t!("camera-refused"),
            Self::RefusedInFrame => t!("camera-refused-in-frame"),
            Self::InUse => t!("camera-in-use"),
            Self::Lost => t!("camera-lost"),
            Self::Other(cause) => t!("camera-other", cause = quoted(cause)),
        }
    }
}
