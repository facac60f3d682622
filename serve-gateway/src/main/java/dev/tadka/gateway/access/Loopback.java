package dev.tadka.gateway.access;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;

/** Tells a browser on this machine from everyone else. */
final class Loopback {
    private static final Pattern OWN_NAME = Pattern.compile("(?i)(?:localhost|127\\.0\\.0\\.1|\\[::1])(?::\\d{1,5})?");
    private static final Pattern OWN_ADDRESS = Pattern.compile("127(?:\\.\\d{1,3}){3}|0:0:0:0:0:0:0:1|::1");
    private static final List<String> PROXY_HEADERS =
            List.of("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via");

    private Loopback() {}

    /**
     * The peer's address is not enough. A web page can point its own name at 127.0.0.1, which shows in the Host
     * header, and a proxy on this machine speaks for anyone.
     */
    static boolean sent(HttpServletRequest request) {
        return OWN_ADDRESS.matcher(request.getRemoteAddr()).matches()
                && OWN_NAME.matcher(Objects.requireNonNullElse(request.getHeader(HttpHeaders.HOST), ""))
                        .matches()
                && PROXY_HEADERS.stream().allMatch(header -> request.getHeader(header) == null);
    }
}
