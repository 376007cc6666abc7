// PUCT, with the proofs of MCTS-Solver (Winands and others, 2008) and implicit minimax backups (Lanctot and others, 2014).
import {
  mix,
  type Path,
  type PooledState,
  type Random,
  type Snapshot,
  unlessFaulty,
} from "../../runtime/search/index.ts";
import { type Option, oddsOf, type Policy } from "./policy.ts";

const EXPLORATION = 0.7;
const PRIOR_TEMPERATURE = 0.15;
/** How much of a move's value is that of the best line below it. The rest is the mean of all that was seen there. */
const MINIMAX = 0.5;
/** A proven win is worth this, less its distance, so that the quickest is played and a loss is put off. */
const PROVEN = 1000;
const EVEN = 0.5;
const DEEPEST = 200;

/** Its values are for the seat that makes the move. */
interface Edge {
  path: Path;
  prior: number;
  visits: number;
  total: number;
  best: number;
  proof?: number;
  child?: Node;
}

interface Node {
  snapshot: Snapshot;
  seat: number;
  visits: number;
  edges: Edge[];
}

/** Searches a game of two seats, without chance or secrets, and values each new position by what was learnt. */
export class ProofSearch {
  /** By position, so that one which is reached in two ways is searched once. */
  private readonly nodes = new Map<number, Node>();
  private readonly root: Node;

  /** The state is at the seat's question, and is used for the search. */
  constructor(
    private readonly policy: Policy,
    private readonly state: PooledState,
    seat: number,
    private readonly random: Random,
  ) {
    this.root = this.nodeHere(seat);
  }

  get isSettled(): boolean {
    const { edges } = this.root;
    return proofOf(this.root) !== undefined || edges.filter(({ proof = 0 }) => proof > -PROVEN / 2).length === 1;
  }

  get best(): Path {
    // A proven draw gets no more visits, so it is judged by its value.
    const open = most(this.root.edges, ({ proof, visits }) => (proof === undefined ? visits : 0));
    return most([open, ...this.root.edges.filter(({ proof }) => proof !== undefined)], worthOf).path;
  }

  iterate(): void {
    this.descend(this.root, 0);
  }

  /** Gives what the leaf is worth to the node's seat. */
  private descend(node: Node, depth: number): number {
    const reach = EXPLORATION * Math.sqrt(++node.visits);
    const edge = most(node.edges, (one) => worthOf(one) + (reach * one.prior) / (one.visits + 1));
    let worth = edge.best;
    if (edge.proof === undefined && depth < DEEPEST) {
      const known = this.nodes.size;
      edge.child ??= this.nodeAfter(node, edge);
      const isNew = this.nodes.size > known;
      const { child } = edge;
      if (child) {
        const mine = (theirs: number): number => (child.seat === node.seat ? theirs : 1 - theirs);
        const leaf = isNew ? undefined : this.descend(child, depth + 1);
        const proof = proofOf(child);
        edge.best = mine(most(child.edges, ({ best }) => best).best);
        if (proof !== undefined) edge.proof = mine(proof - Math.sign(proof - EVEN));
        worth = leaf === undefined ? edge.best : mine(leaf);
      }
    }
    edge.visits++;
    edge.total += worth;
    return worth;
  }

  /** Where the game goes no further, the edge is proven instead. A move that meets a fault counts as a loss. */
  private nodeAfter({ snapshot, seat }: Node, edge: Edge): Node | undefined {
    const { state, policy } = this;
    state.load(snapshot);
    return unlessFaulty(() => {
      edge.proof = proofFor(0);
      state.answer(seat, edge.path);
      state.run();
      const child = state.isOver ? undefined : this.nodeHere(state.asked[0]);
      edge.proof = child ? undefined : proofFor(policy.result(state, seat).win);
      return child;
    });
  }

  private nodeHere(seat: number): Node {
    const { policy, state, random } = this;
    const key = mix(state.observationHash(seat), state.decisions) >> 1;
    const known = this.nodes.get(key);
    if (known) return known;
    const listed = policy.options(state, seat, random);
    const options: Option[] = "forced" in listed ? [policy.weighOnly(state, seat, listed.forced, random)] : listed;
    const priors = oddsOf(options, PRIOR_TEMPERATURE);
    const edges = options.map(
      ({ path, worth, win, isFinal }, at): Edge => ({
        path,
        prior: priors[at],
        visits: 1,
        total: worth,
        best: worth,
        proof: isFinal ? proofFor(win) : undefined,
        child: undefined,
      }),
    );
    const node = { snapshot: state.save(), seat, visits: 1, edges };
    this.nodes.set(key, node);
    return node;
  }
}

function proofFor(win: number): number {
  return win === 1 ? EVEN + PROVEN : win === 0 ? EVEN - PROVEN : EVEN;
}

/** A node is proven once one move wins, or all are proven. */
function proofOf({ edges }: Node): number | undefined {
  let [best, isOpen] = [Number.NEGATIVE_INFINITY, false];
  for (const { proof } of edges) {
    if (proof === undefined) isOpen = true;
    else best = Math.max(best, proof);
  }
  return isOpen && best <= EVEN ? undefined : best;
}

function worthOf({ proof, best, total, visits }: Edge): number {
  return proof ?? MINIMAX * best + ((1 - MINIMAX) * total) / visits;
}

function most(edges: readonly Edge[], key: (edge: Edge) => number): Edge {
  let [best, highest] = [edges[0], Number.NEGATIVE_INFINITY];
  for (const edge of edges) {
    const value = key(edge);
    if (value > highest) [best, highest] = [edge, value];
  }
  return best;
}
