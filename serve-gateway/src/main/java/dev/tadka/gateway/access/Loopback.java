package dev.tadka.gateway.access;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Lets the operator's own browser in, in a kitchen that has no passphrase yet. */
@Component
class Loopback {
    private static final Pattern OWN_NAME = Pattern.compile("(?i)(?:localhost|127\\.0\\.0\\.1|\\[::1])(?::\\d{1,5})?");
    private static final Pattern OWN_ADDRESS = Pattern.compile("127(?:\\.\\d{1,3}){3}|0:0:0:0:0:0:0:1|::1");
    private static final List<String> PROXY_HEADERS =
            List.of("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Via");

    private final Passphrase passphrase;

    Loopback(Passphrase passphrase) {
        this.passphrase = passphrase;
    }

    static boolean isOwn(String address) {
        return OWN_ADDRESS.matcher(address).matches();
    }

    /**
     * The peer's address is not enough. A web page can point its own name at 127.0.0.1, which shows in the Host
     * header. A proxy on this machine speaks for anyone, and a bare one adds no header and rewrites Host, so it shows
     * only in speaking HTTP/1.0 or in running as a user of its own. Some proxy may show in nothing, and so nobody is
     * let in this way once there is a passphrase.
     */
    boolean admits(HttpServletRequest request) {
        return passphrase.hash().isEmpty()
                && isOwn(request.getRemoteAddr())
                && isOwn(request.getLocalAddr())
                && OWN_NAME.matcher(Objects.requireNonNullElse(request.getHeader(HttpHeaders.HOST), ""))
                        .matches()
                && PROXY_HEADERS.stream().allMatch(header -> request.getHeader(header) == null)
                && !request.getProtocol().equals("HTTP/1.0")
                && !SocketOwners.OF_THIS_MACHINE.isAnotherUsers(request.getRemotePort(), request.getLocalPort());
    }
}
