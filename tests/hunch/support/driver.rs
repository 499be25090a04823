//! Plays the real egui dialogs with no display: finds a control by its label, and presses keys.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowFocused, WindowResized};
use bevy_egui::egui;
use bevy_egui::egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiFullOutput, EguiOutput, EguiPostUpdateSet};
use hunch::Headless;

const FRAME: Duration = Duration::from_millis(20);
/// Motion is not under test while the app settles, so time may pass in larger steps.
const SETTLING_FRAME: Duration = Duration::from_millis(250);

/// Something on screen that has a name.
#[derive(Debug, Clone)]
pub struct Control {
    pub id: NodeId,
    pub name: String,
    pub role: Role,
    pub value: String,
    pub area: egui::Rect,
    pub has_focus: bool,
    pub is_on: bool,
}

impl Control {
    fn of(id: NodeId, node: &Node, focus: NodeId) -> Option<Self> {
        let value = node.value().unwrap_or_default();
        let name = match node.role() {
            Role::Label => value,
            Role::TextRun | Role::Status => return None,
            _ => node.label()?,
        };
        let bounds = node.bounds().unwrap();
        let corner = |x: f64, y: f64| egui::pos2(x as f32, y as f32);
        Some(Self {
            id,
            name: name.into(),
            role: node.role(),
            value: value.into(),
            area: egui::Rect::from_min_max(
                corner(bounds.x0, bounds.y0),
                corner(bounds.x1, bounds.y1),
            ),
            has_focus: id == focus,
            is_on: node.toggled() == Some(Toggled::True),
        })
    }
}

/// Words as they were drawn.
#[derive(Debug, Clone)]
pub struct PaintedText {
    pub words: String,
    pub font: egui::FontId,
    pub place: egui::Pos2,
    /// What its ink covers, and the part of the screen outside which that is cut off.
    pub area: egui::Rect,
    pub clip: egui::Rect,
    pub colour: egui::Color32,
    pub breaks_a_word: bool,
}

pub struct Player {
    pub app: App,
    pub window: Entity,
}

#[derive(Resource, Default)]
struct Painted(Vec<PaintedText>);

fn note_painted_text(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let text = |shape: &egui::epaint::ClippedShape| {
        let egui::Shape::Text(text) = &shape.shape else { return None };
        let format = &text.galley.job.sections.first()?.format;
        Some(PaintedText {
            words: text.galley.text().into(),
            font: format.font_id.clone(),
            place: text.pos,
            area: text.visual_bounding_rect(),
            clip: shape.clip_rect,
            colour: format.color,
            breaks_a_word: text.galley.rows.windows(2).any(|rows| {
                let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()];
                !rows[0].ends_with_newline
                    && ends.iter().all(|end| end.is_some_and(|glyph| glyph.chr.is_alphabetic()))
            }),
        })
    };
    painted.0 = shapes.filter_map(text).collect();
}

impl Player {
    pub fn at(address: &str) -> Self {
        Self::of(Headless::at(address))
    }

    pub fn of(headless: Headless) -> Self {
        let mut app = headless.window();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.init_resource::<Painted>().add_systems(
            PostUpdate,
            note_painted_text
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows.single(app.world()).unwrap();
        let mut player = Self { app, window };
        player.frames(3);
        // egui then paints a warning, which the checks of each screen find.
        player.egui().options_mut(|options| options.warn_on_id_clash = true);
        player
    }

    /// Far quicker than a new player, for a test that loops. See [`Headless::restart`].
    pub fn restart(&mut self, headless: Headless) -> &mut Self {
        headless.restart(&mut self.app);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        self.frames(3)
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.app.update();
        }
        self
    }

    /// From now on, time passes only in [`wait`](Self::wait).
    pub fn stop_clock(&mut self) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self
    }

    /// Runs one frame that takes this long, and leaves the clock stopped.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.frames(1).stop_clock().frames(1)
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused: false });
        self
    }

    pub fn gain_focus(&mut self) -> &mut Self {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused: true });
        self.frames(2)
    }

    /// Runs one frame, and says whether the app asked for another.
    pub fn wants_another_frame(&mut self) -> bool {
        self.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.app.update();
        !self.app.world().resource::<Messages<RequestRedraw>>().is_empty()
    }

    /// Runs frames for as long as the app asks for them, as a real window does.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        assert!(self.rests_within(200), "the app never comes to rest:\n{}", self.text());
        self
    }

    pub fn rests_within(&mut self, frames: usize) -> bool {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(SETTLING_FRAME));
        let has_rested = (0..frames).any(|_| !self.wants_another_frame());
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        has_rested
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.send_size(width, height).settle()
    }

    pub fn send_size(&mut self, width: f32, height: f32) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window: self.window, width, height });
        self
    }

    /// Sends one keyboard message, and runs no frame.
    pub fn send_key(&mut self, key: Key, state: ButtonState, repeat: bool) -> &mut Self {
        self.app.world_mut().write_message(KeyboardInput {
            key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
            logical_key: key,
            state,
            text: None,
            repeat,
            window: self.window,
        });
        self
    }

    fn send_tap(&mut self, key: Key) -> &mut Self {
        self.send_key(key.clone(), ButtonState::Pressed, false).send_key(
            key,
            ButtonState::Released,
            false,
        )
    }

    /// Sends the keys for `text` within one frame. A line feed is Enter.
    pub fn send_text(&mut self, text: &str) -> &mut Self {
        for symbol in text.chars() {
            self.send_tap(match symbol {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                ' ' => Key::Space,
                _ => Key::Character(symbol.to_string().into()),
            });
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send_tap(key).frames(2)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.send_text(text).frames(text.len() + text.matches('\t').count() + 1)
    }

    pub fn enter(&mut self, text: impl ToString) -> &mut Self {
        self.write(&(text.to_string() + "\n"))
    }

    /// Selects all that is in the focused field, and pastes over it.
    pub fn replace_text(&mut self, text: &str) -> &mut Self {
        for pressed in [true, false] {
            let key = egui::Key::A;
            let modifiers = egui::Modifiers::COMMAND;
            self.send_event(egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
        self.send_event(egui::Event::Paste(text.into())).frames(2)
    }

    pub fn send_event(&mut self, event: egui::Event) -> &mut Self {
        let mut contexts = self.app.world_mut().query_filtered::<Entity, With<EguiOutput>>();
        let context = contexts.single(self.app.world()).unwrap();
        self.app.world_mut().write_message(EguiInputEvent { context, event });
        self
    }

    pub fn click_at(&mut self, pos: egui::Pos2) -> &mut Self {
        self.send_click(pos).frames(3)
    }

    fn send_click(&mut self, pos: egui::Pos2) -> &mut Self {
        self.send_event(egui::Event::PointerMoved(pos));
        for pressed in [true, false] {
            let button = egui::PointerButton::Primary;
            let modifiers = egui::Modifiers::NONE;
            self.send_event(egui::Event::PointerButton { pos, button, pressed, modifiers });
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let centre = self.control(name).area.center();
        self.click_at(centre)
    }

    /// Asks as a screen reader does.
    pub fn request(&mut self, action: Action, target_node: NodeId) -> &mut Self {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.frames(4)
    }

    /// Presses a button as a screen reader does, wherever it has been scrolled to.
    #[track_caller]
    pub fn activate(&mut self, name: &str) -> &mut Self {
        let id = self.control(name).id;
        self.request(Action::Click, id)
    }

    pub fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Presses Copy, and returns what it copied.
    pub fn copy(&mut self) -> String {
        self.copy_with("Copy")
    }

    pub fn copy_with(&mut self, button: &str) -> String {
        let centre = self.control(button).area.center();
        self.send_click(centre).frames(1);
        match self.output().platform_output.commands.as_slice() {
            [egui::OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("Copy gave {other:?}"),
        }
    }

    pub fn output(&mut self) -> &EguiOutput {
        self.app.world_mut().query::<&EguiOutput>().single(self.app.world()).unwrap()
    }

    pub fn painted_text(&mut self) -> Vec<PaintedText> {
        self.app.world().resource::<Painted>().0.clone()
    }

    /// What a screen reader would find, in its order.
    pub fn controls(&mut self) -> Vec<Control> {
        let update = self.output().platform_output.accesskit_update.as_ref().unwrap();
        let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let mut controls = Vec::new();
        let mut to_visit = vec![update.tree.as_ref().unwrap().root];
        while let Some(id) = to_visit.pop() {
            controls.extend(Control::of(id, nodes[&id], update.focus));
            to_visit.extend(nodes[&id].children().iter().rev());
        }
        controls
    }

    /// The button or field with this name.
    #[track_caller]
    pub fn control(&mut self, name: &str) -> Control {
        let mut controls = self.controls().into_iter();
        let found = controls.find(|control| control.name == name && control.role != Role::Label);
        found.unwrap_or_else(|| panic!("no control is named {name:?} in:\n{}", self.text()))
    }

    /// Every name on screen, one a line.
    pub fn text(&mut self) -> String {
        self.controls().into_iter().map(|control| control.name + "\n").collect()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in:\n{text}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in:\n{text}");
        self
    }

    /// Cancels, declines, and checks that the dialog came back as it was.
    #[track_caller]
    pub fn cancels_and_declines(&mut self) -> &mut Self {
        let contents = |player: &mut Self| -> Vec<_> {
            player.controls().into_iter().map(|control| (control.name, control.value)).collect()
        };
        let before = contents(self);
        self.click("Cancel").sees("End the match and the game?").click("No");
        assert_eq!(contents(self), before);
        for decline in [Key::Enter, Key::Escape] {
            self.press(Key::Escape).sees("End the match and the game?").press(decline).frames(1);
            assert_eq!(contents(self), before);
        }
        self
    }
}
