import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { FileButton } from "./FileButton";
import { encode } from "./shrink";

interface Props {
  onPhoto(photo: File): void;
}

function Webcam({ onPhoto, onClose }: Props & { onClose(): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [standing, setStanding] = useState<"asking" | "live" | "denied">("asking");
  useEffect(() => {
    const opening = navigator.mediaDevices.getUserMedia({ video: { width: { ideal: 1280 } } }).then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
        return stream.getTracks();
      },
      (error) => {
        console.warn("The camera did not open.", error);
        setStanding("denied");
        return [];
      },
    );
    // Permission may come after the dialog has closed, and the camera must not stay on.
    return () =>
      void opening.then((tracks) => {
        for (const track of tracks) track.stop();
      });
  }, []);

  async function snap() {
    if (!video.current) return;
    const { videoWidth: width, videoHeight: height } = video.current;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(video.current, 0, 0);
    const photo = await encode(canvas, "photo.jpg", "image/jpeg");
    onClose();
    if (photo) onPhoto(photo);
  }

  const action = (
    <button type="button" class="button primary" disabled={standing !== "live"} onClick={snap}>
      <Icon name="camera" />
      {t().deckTools.snap}
    </button>
  );
  return (
    <Dialog title={t().deckTools.takePhoto} onClose={onClose} actions={action}>
      <p role="status">{t().deckTools.camera[standing]}</p>
      <video
        ref={video}
        class="deck-camera"
        hidden={standing === "denied"}
        autoPlay
        muted
        playsInline
        onPlaying={() => setStanding("live")}
      />
    </Dialog>
  );
}

/** A phone opens its own camera for a file input. A laptop does not, so there the page shows the webcam. */
export function CameraButton({ onPhoto }: Props) {
  const [open, setOpen] = useState(false);
  // Plain http has no `mediaDevices`.
  if (!navigator.mediaDevices || matchMedia("(pointer: coarse)").matches) {
    return (
      <FileButton
        kind="camera"
        label={t().deckTools.takePhoto}
        onPick={([photo]) => photo && onPhoto(photo)}
      />
    );
  }
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        <Icon name="camera" />
        {t().deckTools.takePhoto}
      </button>
      {open && <Webcam onPhoto={onPhoto} onClose={() => setOpen(false)} />}
    </>
  );
}
