/** Trains a model's neural part. The program adds the OpenBLAS module for its platform. */
module dev.foreword.neural {
  requires transitive dev.foreword.core;
  requires org.bytedeco.openblas;

  exports dev.foreword.neural;
}
