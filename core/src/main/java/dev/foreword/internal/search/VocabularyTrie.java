package dev.foreword.internal.search;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.KeyTrie;
import dev.foreword.internal.typo.Keyboard;
import dev.foreword.model.Model;

/** A model's words as a trie for prefix and typo search, with the keyboard of its language. */
public final class VocabularyTrie implements KeyTrie.Keys {
  public final KeyTrie trie;
  public final Keyboard keyboard;
  private final Model model;

  /** By id; 0 until it is first needed. */
  private final int[] letterSets;

  public VocabularyTrie(Model model) {
    this.model = model;
    Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
    trie = new KeyTrie(this, vocabulary.firstWord(), vocabulary.size());
    letterSets = new int[vocabulary.size()];
    keyboard = new Keyboard(model.info().text().language());
  }

  public int letterSet(int id) {
    if (letterSets[id] == 0) {
      letterSets[id] = FuzzyPrefix.letterSet(key(id));
    }
    return letterSets[id];
  }

  @Override
  public String key(int id) {
    return ModelAccess.file(model).vocabulary().key(id);
  }
}
