"""The one door to the rules.

A refusal takes back whatever its action had written, so several actions can share a draft and be committed
together. To add a command, define it in `iconix.protocol.commands`, write its rule, and list it here.
"""

from collections.abc import Callable
from typing import Any

from iconix.game import timers
from iconix.game.hosting import erasing, moderation, reports, saved, sessions, setup, tables
from iconix.game.queries import permissions
from iconix.game.round import bots, calling, choosing, claims, marking, paper, picking
from iconix.game.seating import absences, gestures, seats
from iconix.game.state.actions import (
    Action,
    Actor,
    Adjust,
    Close,
    Drop,
    EndSession,
    EraseNames,
    Fire,
    KeepCounts,
    Open,
    OpenTable,
    RemoveLogo,
    Renew,
    ReplaceDeck,
    Return,
    Sweep,
)
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.views import lists
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply


def _fire(draft: Draft, _: Actor, action: Fire) -> Reply:
    timers.fire(draft, action.timer)
    return DONE


_WITH_NO_ROOM: dict[type, Callable[[Draft, Actor, Any], Reply]] = {
    Open: setup.open_room,
    OpenTable: tables.open_table,
    commands.OpenRoom: saved.open_room,
    Fire: _fire,
}
_FROM_OUTSIDE: dict[type, Callable[[Draft, Actor, Any], Reply]] = {
    commands.Join: seats.join,
    commands.Watch: seats.watch,
    commands.QuickPlay: tables.quick_play,
    Return: absences.come_back,
    Drop: absences.drop,
    Sweep: absences.sweep,
    KeepCounts: reports.keep_counts,
    EndSession: sessions.end_if_asleep,
    Close: erasing.close,
    EraseNames: erasing.erase_names,
    RemoveLogo: erasing.remove_logo,
    ReplaceDeck: erasing.replace_deck,
}
_FROM_INSIDE: dict[type, Callable[[Draft, Member, Any], Reply]] = {
    commands.Leave: seats.leave,
    commands.SetName: seats.rename,
    commands.Ready: seats.ready,
    commands.SetAvatar: gestures.set_avatar,
    commands.ChooseBoards: choosing.choose,
    commands.Start: calling.start,
    commands.Restart: calling.restart,
    commands.Mark: marking.mark,
    commands.ShowProgress: marking.show_progress,
    commands.Pause: calling.pause_or_hold,
    commands.Resume: calling.resume,
    commands.Review: calling.review,
    commands.CallNext: picking.call_next,
    commands.TakeBackCall: picking.take_back,
    commands.ShowAnswer: calling.show_answer,
    commands.Claim: claims.claim_once,
    commands.EndRound: claims.end_round,
    commands.ListScores: lists.scores,
    commands.ListWinners: lists.winners,
    commands.Kick: moderation.kick,
    commands.Unban: moderation.unban,
    commands.HideName: moderation.hide_name,
    commands.AllowName: moderation.allow_name,
    commands.TransferHost: moderation.transfer,
    commands.InviteModerators: moderation.invite_moderators,
    commands.WithdrawModerators: moderation.withdraw_moderators,
    commands.ListPlayers: moderation.list_players,
    commands.AddBots: bots.add,
    commands.RemoveBots: bots.remove_all,
    commands.PrintBoards: paper.print_boards,
    commands.CheckBoard: paper.check,
    commands.AwardBoard: paper.award,
    commands.UndoAward: paper.undo_award,
    commands.BackToLobby: sessions.back_to_lobby,
    commands.NewSession: sessions.begin,
    commands.SaveRoom: saved.save,
    commands.DescribeRoom: saved.describe,
    commands.ReplaceHostKey: saved.replace_key,
    commands.DeleteRoom: saved.delete,
    commands.GetReport: reports.allow,
    commands.ListReports: reports.allow,
    commands.DeleteReport: reports.allow,
    commands.ErasePlayer: erasing.erase_player,
    commands.Complain: lambda *_: DONE,
    Adjust: setup.adjust,
    Renew: sessions.begin_with_report,
}


def decide(draft: Draft, actor: Actor, action: Action) -> Reply:
    """Add an action's writes and notes to the draft, or raise a `Refusal` and add nothing."""
    draft.actor, checkpoint = actor, draft.checkpoint()
    try:
        return _apply(draft, actor, action)
    except Refusal:
        draft.restore(checkpoint)
        raise


def _apply(draft: Draft, actor: Actor, action: Any) -> Reply:
    kind = type(action)
    if rule := _FROM_INSIDE.get(kind):
        command = action.command if kind in (Adjust, Renew) else action
        return rule(draft, permissions.sender(draft, actor.id, command, actor.stamp), action)
    if kind in _WITH_NO_ROOM:
        return _WITH_NO_ROOM[kind](draft, actor, action)
    if not draft.exists:
        raise Refusal("no_such_room")
    return _FROM_OUTSIDE[kind](draft, actor, action)
