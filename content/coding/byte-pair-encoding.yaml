id: byte-pair-encoding
kind: code
title: Byte-pair encoding
rank: 20
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure]
difficulty: hard
seconds: 1500
tags: [coding, tokenization, BPE]
related: [subword-tokenization, token-embeddings]
question: |
  Write byte-pair encoding (BPE) on characters, with no end-of-word marker. Tokens are strings, and never span words.

  - `train` takes a dict from each word to its count, and returns the list of merges in the order learned, each a tuple of two
    tokens. Each round merges the most frequent adjacent pair. Every position counts, so `aaa` holds `("a", "a")` twice. Ties go to
    the smallest tuple, as Python compares them. Stop after `n_merges` rounds, or when no pair is left.
  - `encode` returns a word's list of tokens, split just as training with those merges would have split it.

  Within a word, a merge is applied from left to right.

hints:
  - Both functions need the same helper, which applies one merge to one list of tokens.
  - After a merge, which pairs have gone, and which are new?
  - Two merges both fit a word, and they want the same character. Which would training have applied?

code:
  starter: |
    def train(words, n_merges):
        """Return the merges, such as [("l", "o"), ("lo", "w")]."""
        raise NotImplementedError


    def encode(word, merges):
        """Return the word's tokens, such as ["low", "e", "r"]."""
        raise NotImplementedError
  solution: |
    from collections import Counter


    def merge(tokens, pair):
        out = []
        for token in tokens:
            if out and (out[-1], token) == pair:
                out[-1] += token
            else:
                out.append(token)
        return out


    def train(words, n_merges):
        splits = {word: list(word) for word in words}
        merges = []
        for _ in range(n_merges):
            counts = Counter()
            for word, split in splits.items():
                for pair in zip(split, split[1:]):
                    counts[pair] += words[word]
            if not counts:
                break
            best = min(counts, key=lambda pair: (-counts[pair], pair))
            merges.append(best)
            splits = {w: merge(s, best) for w, s in splits.items()}
        return merges


    def encode(word, merges):
        tokens = list(word)
        for pair in merges:
            tokens = merge(tokens, pair)
        return tokens
  complexity: |
    With $m$ merges and $N$ characters in the distinct words, training makes $O(mN)$ steps. Encoding a word of length $L$ makes
    $O(mL)$.
  tests:
    - name: A merge that builds on an earlier one
      setup: "words = {'low': 5, 'lot': 2, 'new': 1}"
      call: train(words, 2)
    - name: One common word against several rare ones
      setup: "words = {'to': 10, 'an': 1, 'and': 1, 'ant': 1}"
      call: train(words, 1)
    - name: A tie, and fewer pairs than merges
      setup: "words = {'to': 2, 'at': 2}"
      call: train(words, 5)
    - name: Two merges that want the same character
      setup: merges = [('b', 'c'), ('a', 'b')]
      call: encode('abc', merges)
    - name: A run of one character
      setup: merges = [('a', 'a')]
      call: encode('aaaaa', merges)
    - name: A pair that matches only part of a token
      setup: merges = [('a', 'b'), ('b', 'c')]
      call: encode('abcz', merges)
    - name: Training on random words
      # The fixed word keeps the pairs from running out.
      setup: |
        words = {''.join(rng.choice(list('abc'), 6)): int(rng.integers(1, 9)) for _ in range(6)}
        words['defghijk'] = 1
      call: train(words, 6)
      repeat: 6
    - name: Encoding random words
      setup: |
        merges = [('b', 'c'), ('a', 'a'), ('a', 'b'), ('a', 'bc'), ('c', 'aa'), ('ab', 'ab')]
        word = ''.join(rng.choice(list('aabc'), 12))
      call: encode(word, merges)
      repeat: 12
  mistakes:
    - id: counts-ignored
      text: This counts each distinct word once, so a common word earns no more merges than a rare one.
      replace: += words[word]
      with: += 1
      card: subword-tokenization
      claim: frequency
    - id: stale-counts
      text: This picks every merge from the first round's counts. Each merge removes some pairs and makes new ones, so count again.
      replace: zip(split, split[1:])
      with: (p for p in zip(word, word[1:]) if p not in merges)
      card: subword-tokenization
    - id: out-of-order
      text: This merges the leftmost pair that it knows, not the one learned first, so the model can get splits that it never saw in training.
      replace: 'for pair in merges:'
      with: 'while pair := next((p for p in zip(tokens, tokens[1:]) if p in merges), None):'
      card: subword-tokenization
    - id: first-only
      text: This merges only a pair's first occurrence in a word, and leaves the rest.
      replace: (out[-1], token) == pair
      with: (out[-1], token) == pair and "".join(pair) not in out
      card: subword-tokenization
    - id: runs-out
      text: This looks for the best pair when there is none left. Stop once every word is a single token.
      replace: 'if not counts:'
      with: 'if False:'
      card: subword-tokenization

follow_ups:
  - question: Training recounts everything after each merge. How would you speed it up?
    answer: |
      A merge changes only the pairs at and beside its occurrences. So I'd keep an index from each pair to the words that contain
      it, update just those counts, and take the best pair from a heap, skipping entries that are out of date.
    points:
      - id: incremental
        text: A merge changes only the pairs at and beside its occurrences, so only those counts need updating
        also:
          - Pair counts can be updated incrementally around each merge.
          - Only the words that contain the merged pair have to be looked at again.
  - question: Why do many tokenizers start from bytes instead of characters?
    answer: |
      There are only 256 bytes, and any text is made of them, so there's never an unknown token. The price is that a character
      outside ASCII starts as two to four tokens in UTF-8, so scripts that were rare in training take more tokens.
    points:
      - id: no-unknowns
        text: Any text is made of the 256 bytes, so there is never an unknown token
        also:
          - Byte-level BPE has no out-of-vocabulary tokens.
          - Starting from bytes means that anything typed can be encoded.

sources:
  - title: Hugging Face, Byte-Pair Encoding tokenization
    url: https://huggingface.co/course/chapter6/5
