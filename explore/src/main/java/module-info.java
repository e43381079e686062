/** Statistics, samples, cleaning, n-gram tables and the HTML report. */
module dev.foreword.explore {
  requires transitive dev.foreword.core;
  requires com.fasterxml.jackson.core;
  requires com.ibm.icu;
  requires dev.foreword.english;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;

  exports dev.foreword.explore.clean;
  exports dev.foreword.explore.ngrams;
  exports dev.foreword.explore.report;
  exports dev.foreword.explore.sample;
  exports dev.foreword.explore.stats;
}
