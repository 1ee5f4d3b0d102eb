// The rule of the command shop.
import { listed } from "bullseye-kit/basics";
import type { Mistake } from "bullseye-kit/checks";
import { holdsWords, numbersIn, pairsUp } from "./answers";
import { demandTime, notUnderstood, unreadable } from "./commands";
import type { Conversation } from "./conversation";

function mistakesIn(talk: Conversation): Mistake[] {
  const { answer, prices } = talk;
  const named = Object.keys(prices).filter((id) => holdsWords(answer, id));
  const shown = Object.values(prices).filter((price) => numbersIn(answer).includes(price));
  return [
    notUnderstood(talk),
    unreadable(talk),
    {
      when: answer.includes("art:") || (named.length === 0 && shown.length > 0),
      hint: "A player needs each tower's id, to place it. Which field of an offer holds that?",
    },
    {
      when: named.length === 1,
      hint: "It names only one, and a game can have several towers on sale. Does each add to the answer?",
    },
    {
      when: String(named) === "archer,IceGun",
      hint: "A tower that the player cannot afford yet is on sale all the same.",
    },
    {
      when: named.length === 2,
      hint: "A tower at one end of the list is left out. Where does your loop start and stop?",
    },
    {
      when: named.length === 3 && shown.length === 0,
      hint: "The prices are missing. Which field of an offer holds that?",
    },
  ];
}

export function demandShop(talk: Conversation): void {
  const answer = talk.say("shop");
  demandTime(talk, 0);
  const { prices, firstPrices } = talk;
  const gone = Object.keys(firstPrices).filter((id) => !(id in prices));
  const isStale = gone.some((id) => new RegExp(`\\b${id}\\b`, "i").test(answer));
  const stale = {
    when: isStale,
    hint: "It names a tower of an earlier level. Each level has its own on sale, so ask the engine each time, and start each answer afresh.",
  };
  talk.demand(pairsUp(answer, prices) && !isStale, () => ({
    expected: `each id beside its price: ${listed(Object.entries(prices).map((offer) => offer.join(" ")))}`,
    mistakes: gone.length > 0 ? [stale] : mistakesIn(talk),
  }));
}
