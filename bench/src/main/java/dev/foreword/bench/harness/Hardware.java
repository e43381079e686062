package dev.foreword.bench.harness;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** The machine, in one line. */
public final class Hardware {
  private Hardware() {}

  public static String describe() {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return "%s, %d cores, %.0f GiB, %s, Java %s. Load average at the end: %.1f."
        .formatted(
            Proc.field("cpuinfo", "model name").orElse(system.getArch()),
            system.getAvailableProcessors(),
            (double) system.getTotalMemorySize() / (1 << 30),
            system.getName(),
            System.getProperty("java.version"),
            system.getSystemLoadAverage());
  }
}
