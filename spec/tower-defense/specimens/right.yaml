# Unusual ways to meet the handout. Each must keep every correctness point.

- name: homing by vectors
  bodies:
    HomingMovement.move: |
      const [dx, dy] = [this.target.x - sprite.x, this.target.y - sprite.y];
      const share = Math.min(1, this.speed * sprite.speedShare * seconds / Math.hypot(dx, dy));
      sprite.angle = (Math.atan2(dy, dx) * 180 / Math.PI + 360) % 360;
      sprite.moveTo({ x: sprite.x + dx * share, y: sprite.y + dy * share });
      if (distanceBetween(sprite, this.target) < 0.5) world.arrive(sprite);
- name: a slowing as a closure that counts down
  replace:
    "new Slowing(values.Factor, values.Duration)": |
      ((left) => ({ speedShare: () => 1 - (1 - values.Factor) * left / values.Duration, update: (seconds: number) => (left -= seconds) > 0 }))(values.Duration)
- name: a status on several lines
  replace: { "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`Enemies: ${enemies}\\nLives: ${lives}\\nCoins = ${resources}\\nScore: ${score}\\n${this.engine.getStatus().toUpperCase()}`" }
