import gallo from "../../../../../../../shared/iconix/decks/built_in/tradicional/01-gallo.svg?url";
import sirena from "../../../../../../../shared/iconix/decks/built_in/tradicional/06-sirena.svg?url";
import luna from "../../../../../../../shared/iconix/decks/built_in/tradicional/23-luna.svg?url";
import corazon from "../../../../../../../shared/iconix/decks/built_in/tradicional/27-corazon.svg?url";
import sol from "../../../../../../../shared/iconix/decks/built_in/tradicional/46-sol.svg?url";
import { t } from "../../../i18n";
import { CardFace } from "../../../ui/Card";
import { Logo } from "../../../ui/Logo";

/** Built into the page, so that the menu need not fetch a whole deck's words to show five cards. */
const FAN = [
  { icon: 22, name: "La Luna", src: luna },
  { icon: 5, name: "La Sirena", src: sirena },
  { icon: 0, name: "El Gallo", src: gallo },
  { icon: 26, name: "El Corazón", src: corazon },
  { icon: 45, name: "El Sol", src: sol },
];
const CROP = { x: 50, y: 42, zoom: 100 };

function Fan() {
  return (
    <div class="fan" aria-hidden="true">
      {FAN.map((card, index) => (
        <span key={card.icon} class="slot" style={{ "--place": index - 2 }}>
          <CardFace {...card} crop={CROP} lang="es" />
        </span>
      ))}
    </div>
  );
}

export function Hero() {
  return (
    <div class="hero">
      <Fan />
      <h1 tabIndex={-1}>
        <Logo />
      </h1>
      <p>{t().menu.tagline}</p>
    </div>
  );
}
