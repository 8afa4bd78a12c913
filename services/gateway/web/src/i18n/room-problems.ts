/** What can go wrong only inside a room. It loads with the room's screens. */

import { words } from ".";
import { addProblems } from "./problems";
import { shoutWord } from "./shout";

const en = {
  last_pattern: "Keep at least one winning pattern.",
  kick_self: "You cannot remove yourself. Hand over the room or leave it.",
  call_ahead: "That is not the next call. Check the count and try again.",
  no_such_player: "That player is no longer in the room.",
  no_such_card: "No printed board of this deck has that number. Check it and try again.",
  not_in_room: "You have no seat in that room. Join it first.",
  no_card: "You are hosting this round without a board.",
  not_host: "Only the host can do that.",
  stale_round: "That was meant for another round.",
  not_started: "The game has not started yet.",
  already_started: "The game has already started.",
  round_over: "This round is over. Wait for the next one.",
  between_rounds: "That setting can only change between rounds.",
  get tie_open() {
    return `Someone has called ${shoutWord.value}. Wait for the result.`;
  },
  deck_empty: "All the cards have been called.",
  not_ready: "Some players are not ready. Wait for them, or start anyway.",
  get no_pattern() {
    return `No ${shoutWord.value} yet: cover a whole winning pattern first.`;
  },
  get not_called() {
    return `No ${shoutWord.value} yet: some of the cards you marked have not been called.`;
  },
  beaten: "So close! Someone shouted just before you.",
  claim_waits: "There is no connection. Your claim will be sent as soon as it is back.",
  too_many_saved: "Too many games were saved from your network. Delete one, or try again later.",
  name_rude: "That name is not allowed in this room. Choose another.",
  other_deck: "That board was printed for another deck or board size.",
  bad_board: "That board does not fit this deck and size. Choose again.",
  board_taken: "Someone already has that board. Change a card or shuffle.",
  not_saved: "Save the game first.",
  cheers_off: "The host has turned cheers off.",
  storage_full: "This server has no space left for saved games.",
  no_such_report: "That report is no longer kept.",
  too_many_bots: "The room has all the bots that it can take.",
  not_owner: "Only the person with the host link can do that.",
  cards_left: "There are still cards to call.",
  asleep: "The host has not opened this game yet.",
};

const es: typeof en = {
  last_pattern: "Deja al menos una figura ganadora.",
  kick_self: "No puedes sacarte a ti. Cede la sala o sal de ella.",
  call_ahead: "Esa no es la carta que sigue. Revisa la cuenta e inténtalo de nuevo.",
  no_such_player: "Esa persona ya no está en la sala.",
  no_such_card: "Ninguna tabla impresa de esta baraja tiene ese número. Revísalo e inténtalo de nuevo.",
  not_in_room: "No tienes lugar en esa sala. Únete primero.",
  no_card: "En esta ronda diriges sin tabla.",
  not_host: "Solo el anfitrión puede hacer eso.",
  stale_round: "Eso era para otra ronda.",
  not_started: "La partida aún no empieza.",
  already_started: "La partida ya empezó.",
  round_over: "Esta ronda terminó. Espera la siguiente.",
  between_rounds: "Ese ajuste solo se puede cambiar entre rondas.",
  get tie_open() {
    return `Alguien cantó ${shoutWord.value}. Espera el resultado.`;
  },
  deck_empty: "Ya salieron todas las cartas.",
  not_ready: "Aún no están todos listos. Espéralos o empieza ya.",
  get no_pattern() {
    return `Aún no es ${shoutWord.value}: primero completa una figura ganadora.`;
  },
  get not_called() {
    return `Aún no es ${shoutWord.value}: marcaste cartas que no han salido.`;
  },
  beaten: "¡Por poquito! Alguien gritó justo antes que tú.",
  claim_waits: "No hay conexión. Tu grito se enviará en cuanto vuelva.",
  too_many_saved: "Se guardaron demasiadas partidas desde tu red. Borra una o inténtalo más tarde.",
  name_rude: "Ese nombre no se permite en esta sala. Elige otro.",
  other_deck: "Esa tabla se imprimió para otra baraja u otro tamaño.",
  bad_board: "Esa tabla no corresponde a esta baraja y este tamaño. Elige de nuevo.",
  board_taken: "Alguien ya tiene esa tabla. Cambia una carta o baraja de nuevo.",
  not_saved: "Primero guarda la partida.",
  cheers_off: "El anfitrión desactivó las porras.",
  storage_full: "Este servidor ya no tiene espacio para guardar partidas.",
  no_such_report: "Ese informe ya no está guardado.",
  too_many_bots: "La sala ya tiene todos los bots que admite.",
  not_owner: "Solo quien tiene el enlace de anfitrión puede hacer eso.",
  cards_left: "Todavía quedan cartas por cantar.",
  asleep: "El anfitrión todavía no abre esta partida.",
};

addProblems(words({ en, es }));
