package dev.foreword.app;

import java.io.IOException;

/** What a command does once picocli has filled in its options. */
interface Action {
  void run(Streams streams) throws IOException;
}
