package dev.rubric.internal.wire;

import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketAddress;
import org.newsclub.net.unix.AFUNIXSocket;
import org.newsclub.net.unix.AFUNIXSocketAddress;

/** An unconnected UNIX socket. The JDK offers these only as channels, which Jedis cannot use. */
record UnixSocket(Socket socket, SocketAddress address) {
  static UnixSocket at(String path) throws DialException {
    try {
      return Library.open(path);
    } catch (IOException e) {
      throw new DialException(Trouble.of(e));
    } catch (LinkageError e) {
      throw new DialException(
          new Trouble(
              "a UNIX socket needs junixsocket-common and junixsocket-native-common"
                  + " (com.kohlschutter.junixsocket) on the class path",
              e));
    }
  }

  /** Apart, so that the optional library is linked only when it is used. */
  private static final class Library {
    static UnixSocket open(String path) throws IOException {
      SocketAddress address = AFUNIXSocketAddress.of(new File(path));
      return new UnixSocket(AFUNIXSocket.newInstance(), address);
    }
  }
}
