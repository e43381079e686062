/** Trains n-gram models, predicts with them and evaluates them. */
@SuppressWarnings("module") // The modules that may use the internals are built later.
module dev.foreword.core {
  requires static transitive org.jspecify;

  // A program that reads these formats requires their libraries itself.
  requires static com.github.luben.zstd_jni;
  requires static org.apache.commons.compress;
  requires static org.tukaani.xz;

  exports dev.foreword;
  exports dev.foreword.evaluate;
  exports dev.foreword.model;
  exports dev.foreword.predict;
  exports dev.foreword.text;
  exports dev.foreword.train;
  exports dev.foreword.tune;

  // For Foreword's own libraries. The command and the Spark job run on the class path.
  exports dev.foreword.internal.count to
      dev.foreword.explore;
  exports dev.foreword.internal.error to
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.gridsearch to
      dev.foreword.neural;
  exports dev.foreword.internal.holdout to
      dev.foreword.neural;
  exports dev.foreword.internal.input to
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.io to
      dev.foreword.english,
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.lstm to
      dev.foreword.neural;
  exports dev.foreword.internal.model to
      dev.foreword.english,
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.parallel to
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.sort to
      dev.foreword.explore;
  exports dev.foreword.internal.spill to
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.token to
      dev.foreword.english,
      dev.foreword.explore,
      dev.foreword.neural;
  exports dev.foreword.internal.train to
      dev.foreword.neural;
  exports dev.foreword.internal.vocabulary to
      dev.foreword.explore;
  exports dev.foreword.internal.write to
      dev.foreword.english,
      dev.foreword.neural;
}
