//! The close-up subscreen, in which the player can zoom into a finished puzzle and save it as an
//! image.

use crate::games::puzzle::jobs::Export;
use crate::games::puzzle::rules::Puzzle;
use crate::games::puzzle::screens::action::SubscreenAction;
use crate::games::puzzle::screens::commands::ZOOM_STEP;
use crate::games::puzzle::screens::session::Session;
use crate::games::puzzle::screens::stage::Viewport;
use crate::geometry::{Point, Rect, TablePoint, TableRect};
use crate::scene::{Millis, Phase, Pointer, PointerId};
use crate::ui::Context;
use crate::ui::widgets::Control;

pub struct Closeup {
    viewport: Viewport,
    /// For each pointer that is down: its id, the table point it grabbed and its window position.
    grips: Vec<(PointerId, TablePoint, Point)>,
}

pub fn tools(context: &Context) -> Vec<Control> {
    let mut tools = vec![
        context.button("back", "back", SubscreenAction::Cancel),
        context.button("zoom-out", "zoom-out", SubscreenAction::ZoomOut),
        context.button("zoom-in", "zoom-in", SubscreenAction::ZoomIn),
        context.button("fit", "fit", SubscreenAction::Whole),
    ];
    if context.policy().may_use_files() {
        tools.push(context.button("save-picture", "save", SubscreenAction::Save));
    }
    tools
}

impl Closeup {
    pub fn new(puzzle: &Puzzle, room: Rect) -> Closeup {
        let all = with_margin(puzzle);
        Closeup { viewport: Viewport::over(all, all, room, puzzle.cut().cell()), grips: Vec::new() }
    }

    pub fn lay_out(&mut self, puzzle: &Puzzle, room: Rect) {
        self.viewport =
            Viewport::over(with_margin(puzzle), self.viewport.ground(), room, puzzle.cut().cell());
        self.grips.clear();
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn act(&mut self, action: SubscreenAction, session: &Session, context: &mut Context) {
        let middle = self.viewport.room().centre();
        match action {
            SubscreenAction::ZoomIn => self.zoom_by(ZOOM_STEP, middle, context.now),
            SubscreenAction::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP, middle, context.now),
            SubscreenAction::Whole => self.viewport.fit(with_margin(session.puzzle())),
            SubscreenAction::Save => {
                let (origin, puzzle) =
                    (session.picture().origin().clone(), session.puzzle().clone());
                let export = Export { origin, puzzle, name: session.picture().source().name() };
                context.start_job(export);
                context.tell("picture-saving");
            }
            _ => {}
        }
    }

    pub fn zoom_by(&mut self, factor: f64, at: Point, now: Millis) {
        self.viewport.zoom_by(factor, at, now);
    }

    pub fn slide(&mut self, by: Point) {
        self.viewport.slide(by);
    }

    pub fn step(&mut self, way: Point) {
        self.viewport.slide(way * (-self.viewport.room().height() / 6.0));
    }

    pub fn pointer(&mut self, Pointer { id, phase, at }: Pointer, now: Millis) {
        if phase == Phase::Move {
            self.grips.iter_mut().filter(|grip| grip.0 == id).for_each(|grip| grip.2 = at);
            return self.viewport.pull(self.grips.iter().map(|&(_, grip, at)| (grip, at)), now);
        }
        self.grips.retain(|grip| grip.0 != id);
        if phase == Phase::Press {
            self.grips.push((id, TablePoint::default(), at));
        }
        for (_, grip, at) in &mut self.grips {
            *grip = self.viewport.camera().on_table(*at);
        }
    }
}

fn with_margin(puzzle: &Puzzle) -> TableRect {
    let board = puzzle.cut().board();
    board.grown(board.size().shorter_side() / 25)
}
