"""Trains gensim's AuthorTopicModel pass by pass, and prints the training time and held-out perplexity after each.

Arguments: a file of documents, the vocabulary size, the number of topics and a time limit in seconds. A line of the
file has three lists of numbers with tabs between them: owners, words to train on and words to score.
"""
import sys
import time
from collections import Counter

import numpy as np
from gensim.models import AuthorTopicModel
from gensim.utils import FakeDict

path, words, topics, limit = sys.argv[1], *map(int, sys.argv[2:])
with open(path) as file:
    documents = [[[int(n) for n in field.split()] for field in line.split("\t")] for line in file]
corpus = [sorted(Counter(shown).items()) for _, shown, _ in documents]
bylines = {number: owners for number, (owners, _, _) in enumerate(documents)}


def perplexity(model):
    phi = model.get_topics()
    theta = model.state.gamma / model.state.gamma.sum(axis=1, keepdims=True)
    logs = [
        np.log(theta[[model.author2id[owner] for owner in owners]].mean(axis=0) @ phi[:, hidden])
        for owners, _, hidden in documents
        if hidden
    ]
    return np.exp(-np.concatenate(logs).mean())


start = time.perf_counter()
model = AuthorTopicModel(
    corpus, num_topics=topics, id2word=FakeDict(words), doc2author=bylines, eval_every=0, random_state=1
)
seconds = time.perf_counter() - start
print(seconds, perplexity(model), flush=True)
while seconds < limit:
    start = time.perf_counter()
    model.update()
    seconds += time.perf_counter() - start
    print(seconds, perplexity(model), flush=True)
