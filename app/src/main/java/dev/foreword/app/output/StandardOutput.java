package dev.foreword.app.output;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Tells a closed pipe, which is no failure, from other write errors, such as a full disk. */
final class StandardOutput extends OutputStream {
  private final OutputStream out;
  private volatile boolean isPipeClosed;

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  boolean isPipeClosed() {
    return isPipeClosed;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      isPipeClosed = isPipe();
      throw new IOException("Cannot write to standard output: " + e.getMessage(), e);
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  /** The error's text depends on the system's language, but in any language a pipe cannot seek. */
  private boolean isPipe() {
    try {
      return out instanceof FileOutputStream file && file.getChannel().position() < 0;
    } catch (IOException cannotSeek) {
      return true;
    }
  }
}
