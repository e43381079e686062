package dev.foreword.predict;

import dev.foreword.model.Model;
import dev.foreword.model.format.Vocabulary;
import dev.foreword.predict.slips.KeyTrie;
import dev.foreword.predict.slips.Keyboard;
import dev.foreword.predict.slips.Prefix;

/**
 * What completion needs of a model. It is made on first use, so that predicting starts no slower.
 */
final class ModelKeys implements KeyTrie.Keys {
  final KeyTrie trie;
  final Keyboard keyboard;
  private final Model model;

  /** By id; 0 until it is first needed. */
  private final int[] letterSets;

  ModelKeys(Model model) {
    this.model = model;
    Vocabulary vocabulary = model.file().vocabulary();
    trie = new KeyTrie(this, vocabulary.firstWord(), vocabulary.size());
    letterSets = new int[vocabulary.size()];
    keyboard = new Keyboard(model.info().text().language());
  }

  int letterSet(int id) {
    if (letterSets[id] == 0) {
      letterSets[id] = Prefix.letterSet(key(id));
    }
    return letterSets[id];
  }

  @Override
  public String key(int id) {
    return model.file().vocabulary().key(id);
  }
}
