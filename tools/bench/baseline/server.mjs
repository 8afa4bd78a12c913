// The benchmark's baseline: Node and Socket.IO, scaled out the usual way
// (Redis adapter, state written to Redis). It does only what the load needs, and survives no failure.
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { createAdapter } from "@socket.io/redis-adapter";
import Redis from "ioredis";
import { Server } from "socket.io";

const { values } = parseArgs({ options: { host: { type: "string" }, port: { type: "string" } } });
const redis = new Redis(process.env.REDIS_URL, { enableAutoPipelining: true });
const http = createServer((_, response) => response.end());
const io = new Server(http, { adapter: createAdapter(redis, new Redis(process.env.REDIS_URL)) });
const shuffled = () => Array.from({ length: 54 }, (_, icon) => [Math.random(), icon]).sort().map(([, icon]) => icon);

io.on("connection", (socket) => {
  let room;
  const seat = async (lobbyCode, ack) => {
    room = lobbyCode;
    socket.join(room);
    await redis.hset(`players:${room}`, socket.id, "{}");
    ack({ ok: true, lobbyCode });
  };
  socket.emit("welcome", { playerId: socket.id, token: socket.id, lobbyCode: null });
  socket.on("createGame", (_, ack) => seat(socket.id, ack));
  socket.on("joinGame", ({ lobbyCode }, ack) => seat(lobbyCode, ack));
  socket.on("leaveGame", (_, ack) => ack({ ok: true }));
  socket.on("startGame", async ({ callSpeed }, ack) => {
    for (const id of await redis.hkeys(`players:${room}`)) {
      const icons = shuffled();
      const board = [0, 4, 8, 12].map((first) => icons.slice(first, first + 4));
      redis.hset(`players:${room}`, id, JSON.stringify({ board }));
      io.to(id).emit("init", { round: 1, card: board });
    }
    io.to(room).emit("gameStarted", { round: 1, pattern: ["full"], callSpeed });
    const [deck, started] = [shuffled(), Date.now()];
    const call = async (number) => {
      if (number < 54) setTimeout(call, started + (number + 1) * callSpeed - Date.now(), number + 1);
      await redis.rpush(`calls:${room}`, deck[number - 1]);
      const nextCallInMs = Math.max(0, started + (number + 1) * callSpeed - Date.now());
      io.to(room).emit("newIcon", { round: 1, number, icon: deck[number - 1], nextCallInMs });
    };
    setTimeout(call, callSpeed, 1);
    ack({ ok: true });
  });
  socket.on("markNumber", async ({ row, col, toggle }) => {
    if (!room || ![row, col].every((n) => Number.isInteger(n) && n >= 0 && n < 4)) return;
    await redis.hset(`marks:${room}`, `${socket.id}:${row}:${col}`, toggle ? 1 : 0);
    socket.emit("cardUpdate", { round: 1, row, col, marked: toggle });
  });
});
http.listen(Number(values.port), values.host);
