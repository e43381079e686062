package dev.foreword.app.command;

import dev.foreword.app.output.Streams;
import java.io.IOException;

/** What a command does once picocli has filled in its options. */
public interface Action {
  void run(Streams streams) throws IOException;
}
