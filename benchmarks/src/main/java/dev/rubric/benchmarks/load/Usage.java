package dev.rubric.benchmarks.load;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;

/**
 * What this JVM has used so far. CPU time includes the compiler and the collector. Bytes are those
 * of live threads, and a virtual thread's count under its carrier.
 */
public record Usage(long cpuNanos, long bytes) {
  @SuppressWarnings("deprecation") // Thread.threadId() needs Java 19.
  public static Usage without(List<Thread> bystanders) {
    var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long all = processCpuNanos();
    long theirs = bystanders.stream().mapToLong(t -> threads.getThreadCpuTime(t.getId())).sum();
    long[] allocated = threads.getThreadAllocatedBytes(threads.getAllThreadIds());
    return new Usage(all - theirs, Arrays.stream(allocated).filter(bytes -> bytes > 0).sum());
  }

  static long processCpuNanos() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
  }
}
