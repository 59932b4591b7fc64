//! Tells a party that is about to fall from one that is stuck. The first only has to load a save.

use super::{
    context::Context,
    game::Game,
    navigate::{self, Choice, Guide, Sight},
};
use crate::prove::{limits::Undecided, model::Move};

/// Whether the party is in a conversation or a fight that it can leave only by falling.
pub(crate) fn is_doomed<'a>(context: &Context<'a>, game: &Game<'a>) -> Result<bool, Undecided> {
    if context.board.is_in_room(game.place) {
        return Ok(false);
    }
    let mut guide = ToRoom { context, can_fall: false };
    Ok(navigate::find(context, game, &mut guide)?.is_none() && guide.can_fall)
}

/// Takes a doomed party back to where it was last free, and says whether it did.
pub(super) fn undo<'a>(context: &Context<'a>, game: &mut Game<'a>) -> Result<bool, Undecided> {
    match game.played.iter().rposition(|played| context.board.is_in_room(played.from)) {
        Some(length) if is_doomed(context, game)? => {
            game.take_back_to(length);
            Ok(true)
        }
        _ => Ok(false),
    }
}

struct ToRoom<'a, 'b> {
    context: &'b Context<'a>,
    can_fall: bool,
}

impl<'a> Guide<'a> for ToRoom<'a, '_> {
    fn may_try(&mut self, _: &'a Move, stays: bool) -> bool {
        !stays
    }

    fn judge(&mut self, sight: &Sight<'a, '_>) -> Choice {
        self.can_fall |= sight.outcome.has_fallen;
        if !sight.outcome.is_over() && self.context.board.is_in_room(sight.outcome.place) {
            Choice::Take
        } else {
            Choice::Pass(0)
        }
    }
}
