// For jump-lanes. Adds up each fleet as the orders would leave it, and compares the sums with its officer's limits.
// The figures are all in `form.command`, which games/jump_lanes/order_form.py describes.
function membersAfter(readings) {
  const members = structuredClone(form.command.members);
  readings.forEach((reading, index) => {
    const effects = reading.all("effect");
    const altered = effects.flatMap((effect) => effect.alters ?? []);
    // A new ship joins no fleet until it is paid for.
    if (!altered.length && reading.paid === reading.price) altered.push(`new ${index}`);
    const typed = reading.steps.filter((step) => step.question.gives)
      .map((step) => [step.question.gives, step.answer]);
    for (const id of altered) {
      const member = (members[id] ??= {});
      for (const [field, value] of [...effects.flatMap((effect) => effect.gives ?? []), ...typed]) {
        member[field] = typeof value === "number" ? (member[field] ?? 0) + value : value;
      }
    }
  });
  return members;
}

// By fleet's name, why it is out of command.
function outOfCommand(readings) {
  const { posts, least_ships, peaks } = form.command;
  const members = membersAfter(readings);
  const everyone = Object.values(members);
  const causes = new Map();
  for (const fleet of new Set(everyone.map((member) => member.fleet).filter(Boolean))) {
    const ships = everyone.filter((member) => member.fleet === fleet);
    const aboard = everyone.filter((member) => members[member.ship]?.fleet === fleet);
    if (ships.length < least_ships) continue;
    const post = posts.find(({ rank, bridge }) =>
      aboard.some((officer) => officer.rank === rank && Boolean(members[officer.ship].bridge) === bridge));
    if (!post) causes.set(fleet, "it has no flag officer");
    for (const [load, most] of Object.entries(post?.limits ?? {})) {
      const amounts = ships.map((ship) => ship[load] ?? 0);
      const has = peaks.includes(load) ? Math.max(...amounts) : sum(amounts);
      const cause = `${load} ${figure(has)}, and its ${post.rank} can lead ${figure(most)}`;
      if (has > most) causes.set(fleet, cause);
    }
  }
  return causes;
}

function commandWarnings(readings, before) {
  const already = outOfCommand(before);
  return [...outOfCommand(readings)].filter(([fleet]) => !already.has(fleet))
    .map(([fleet, cause]) => `${fleet} would be out of command: ${cause}.`);
}

if (form.command) advisers.push(commandWarnings);
