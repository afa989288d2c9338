"""What Python packs, the browser's own code unpacks."""

import json
import random
import subprocess
from itertools import accumulate

import numpy as np
import pytest

from paperhall.search import packing
from support.catalogue_folder import REPOSITORY

SCRIPT = """
import { readFileSync } from "node:fs";
import { Shards, unpackRising } from "./site_templates/assets/js/engine/shards.js";
const { plain, weighted } = JSON.parse(readFileSync(0, "utf8"));
const shards = new Shards({ bounds: "", lowestLogit: 0, logitStep: 0.01, fineSteps: 1 });
function postings(packed) {
  const found = [];
  shards.eachPosting(packed, (doc, chance) => found.push([doc, Math.round(100 * Math.log(chance / (1 - chance)))]));
  return found;
}
console.log(JSON.stringify([plain.map(unpackRising), weighted.map(postings)]));
"""
# Each side of every number that takes one more digit.
EDGES = [unit * 62**power - less for unit in (1, 32) for power in range(6) for less in (0, 1)]


@pytest.mark.parametrize("batch", [7, 100_000])
def test_the_browser_reads_back_packed_lists(batch, monkeypatch):
    monkeypatch.setattr(packing, "_BATCH", batch)
    chance = random.Random(batch)
    gaps = [[chance.randint(1, 2 ** chance.randrange(40)) for _ in range(chance.randint(1, 20))] for _ in range(300)]
    lists = [[edge] for edge in EDGES] + [list(accumulate(own)) for own in gaps]
    postings = [
        [[value, chance.randint(0, chance.choice([packing.LEVELS, packing.HEAVIEST]))] for value in own]
        for own in lists
    ]

    values, levels = np.concatenate(postings).T
    lengths = np.array(list(map(len, lists)))
    packed = {
        "plain": list(packing.pack_rising(values, lengths)),
        "weighted": list(packing.pack_rising(values, lengths, levels.astype(np.uint16))),
    }
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    output = subprocess.check_output(command, input=json.dumps(packed).encode(), cwd=REPOSITORY)
    assert json.loads(output) == [lists, postings]
