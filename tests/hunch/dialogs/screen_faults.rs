//! What can be wrong with a screen as it stands.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::{Action, NodeId, Role};
use bevy_egui::egui::{self, FontFamily, Rect};

use crate::support::driver::{PaintedText, Player};

const SMALLEST_TEXT: f32 = 16.0;

pub struct Target {
    id: NodeId,
    name: String,
    is_field: bool,
    /// A puzzle's tile, which may be small: it is shown enlarged, and a slide moves the pick.
    is_tile: bool,
    has_focus: bool,
    whole: Rect,
    /// What is not scrolled away, or off the screen.
    seen: Rect,
}

impl Target {
    fn is_in_reach(&self) -> bool {
        self.seen.width() >= self.whole.width() - 1.0
            && self.seen.height() >= self.whole.height().min(40.0) - 1.0
    }

    fn is_key(&self) -> bool {
        self.name.chars().count() == 1 || self.name == "Delete"
    }
}

pub fn targets(player: &mut Player) -> Vec<Target> {
    let context = player.egui();
    let screen = context.viewport_rect();
    let focused = context.memory(|memory| memory.focused());
    let widgets: Vec<egui::WidgetRect> = context.viewport(|viewport| {
        let layers = viewport.prev_pass.widgets.layers();
        layers.flat_map(|(_, widgets)| widgets.iter().copied()).collect()
    });
    let tree = &player.output().platform_output.accesskit_update.as_ref().unwrap().nodes;
    let target = |widget: egui::WidgetRect| {
        let id = widget.id.accesskit_id();
        let (_, node) = tree.iter().find(|(other, _)| *other == id)?;
        let is_field =
            matches!(node.role(), Role::TextInput | Role::MultilineTextInput | Role::PasswordInput);
        let is_control = is_field || node.role() == Role::Button;
        (is_control || widget.enabled && widget.sense.is_focusable()).then(|| Target {
            id,
            name: node.label().unwrap_or_default().into(),
            is_field,
            is_tile: widget.sense == egui::Sense::CLICK | egui::Sense::DRAG,
            has_focus: focused == Some(widget.id),
            whole: widget.rect,
            seen: widget.interact_rect.intersect(screen),
        })
    };
    widgets.into_iter().filter_map(target).collect()
}

/// All that is there to be read. Lettering within a drawing is not.
pub fn texts(player: &mut Player) -> Vec<PaintedText> {
    let mut texts = player.painted_text();
    let lettering = FontFamily::Name("picture".into());
    texts.retain(|text| text.area.is_positive() && text.font.family != lettering);
    texts
}

fn meet(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_elem() > 1.0
}

/// `wanted` must be in view, and `scale` is 2 at 200%.
pub fn all(player: &mut Player, wanted: &[&str], scale: f32) -> Vec<String> {
    let targets = targets(player);
    let mut found = of_controls(&targets);
    found.extend(of_text(player, &targets, scale));
    found.extend(of_view(player, &targets, wanted));
    found.extend(of_reach(player, targets));
    found
}

pub fn of_broken_words(player: &mut Player) -> Vec<String> {
    let broken = texts(player).into_iter().filter(|text| text.breaks_a_word);
    broken.map(|text| format!("{:?} breaks within a word", text.words)).collect()
}

pub fn of_text(player: &mut Player, targets: &[Target], scale: f32) -> Vec<String> {
    let texts = texts(player);
    let context = player.egui();
    let mut faults = Vec::new();
    let screen = context.viewport_rect();
    for (index, text) in texts.iter().enumerate() {
        let words = &text.words;
        let seen = text.area.intersect(text.clip);
        let lacks_glyph = context.fonts_mut(|fonts| {
            let mut font = fonts.fonts.font(&text.font.family);
            let known = font.characters();
            words.chars().any(|symbol| symbol != '\n' && !known.contains_key(&symbol))
        });
        if lacks_glyph {
            faults.push(format!("{words:?} lacks a glyph"));
        }
        if text.font.size < SMALLEST_TEXT * scale {
            faults.push(format!("{words:?} is only {} points", text.font.size));
        }
        let across = text.clip.intersect(screen).x_range().expand(1.5);
        let is_typed =
            targets.iter().any(|target| target.is_field && meet(target.whole, text.area));
        let is_whole = across.contains(text.area.left()) && across.contains(text.area.right());
        if !is_typed && !is_whole {
            faults.push(format!("{words:?} is cut off at the side"));
        }
        let under =
            texts[..index].iter().find(|other| meet(other.area.intersect(other.clip), seen));
        faults.extend(under.map(|other| format!("{words:?} is printed over {:?}", other.words)));
        let crossed = targets.iter().find(|target| {
            meet(target.seen.shrink(4.0), seen) && !target.whole.expand(3.0).contains_rect(seen)
        });
        faults.extend(crossed.map(|target| format!("{words:?} crosses {:?}", target.name)));
    }
    faults
}

/// Words are twice their usual size. A number or a letter that fills a tile follows its tile.
pub fn of_doubling(usual: &[PaintedText], doubled: &[PaintedText]) -> Vec<String> {
    let fault = |text: &PaintedText| {
        let words = &text.words;
        let after = text.font.size;
        let alike = usual.iter().filter(|other| other.words == *words);
        let before: Vec<_> = alike.map(|other| other.font.size).collect();
        let has_words = words.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1;
        (has_words && !before.is_empty() && !before.contains(&(after / 2.0)))
            .then(|| format!("{words:?} goes from {before:?} points to {after}"))
    };
    doubled.iter().filter_map(fault).collect()
}

/// With no scrolling, the field in use and every key are in view, and so is each of `wanted`.
pub fn of_view(player: &mut Player, targets: &[Target], wanted: &[&str]) -> Vec<String> {
    let needed = |target: &&Target| {
        target.is_key() || target.is_field && target.has_focus || wanted.contains(&&*target.name)
    };
    let hidden = targets.iter().filter(needed).filter(|target| !target.is_in_reach());
    let texts = texts(player);
    let screen = player.egui().viewport_rect();
    let is_read = |words: &str| {
        let is_whole =
            |text: &PaintedText| text.clip.intersect(screen).expand(1.0).contains_rect(text.area);
        texts.iter().any(|text| text.words.contains(words) && is_whole(text))
    };
    let unread = wanted.iter().copied().filter(|words| !is_read(words));
    let names = hidden.map(|target| target.name.as_str()).chain(unread);
    names.map(|name| format!("{name:?} is not in view")).collect()
}

pub fn has_one_field(targets: &[Target]) -> bool {
    targets.iter().filter(|target| target.is_field).count() == 1
}

pub fn of_controls(all: &[Target]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, target) in all.iter().enumerate() {
        let name = &target.name;
        if name.trim().is_empty() {
            faults.push(format!("the control at {:?} has no name", target.whole));
        }
        if target.whole.height() < 43.5 && name != "Number line" && !target.is_tile {
            faults.push(format!("{name:?} is only {} high", target.whole.height()));
        }
        let covered = all[..index].iter().find(|other| meet(other.seen, target.seen));
        faults.extend(covered.map(|other| format!("{name:?} overlaps {:?}", other.name)));
    }
    faults
}

/// Scrolls to whatever is out of view, and then back to the top.
pub fn of_reach(player: &mut Player, mut unreached: Vec<Target>) -> Vec<String> {
    let mut faults = Vec::new();
    unreached.retain(|target| !target.is_in_reach());
    if unreached.is_empty() {
        return faults;
    }
    while let Some(target) = unreached.pop() {
        let now = targets(player.request(Action::ScrollIntoView, target.id));
        let has_come =
            |wanted: &Target| now.iter().any(|shown| shown.id == wanted.id && shown.is_in_reach());
        if !has_come(&target) {
            faults.push(format!("{:?} is out of reach", target.name));
        }
        unreached.retain(|other| !has_come(other));
    }
    for state in [ButtonState::Pressed, ButtonState::Released].repeat(30) {
        player.send_key(Key::PageUp, state, false);
    }
    player.frames(1);
    faults
}
