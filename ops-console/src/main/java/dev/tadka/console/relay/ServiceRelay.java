package dev.tadka.console.relay;

import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.platform.access.OperatorAccess;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Passes the operator's requests on to a service, and streams both bodies. It is a filter so that it runs after the
 * token has been checked, and before Spring would read an upload into files.
 */
@Component
class ServiceRelay extends OncePerRequestFilter {

    /** Cookies stay behind: a browser sends all of a host's cookies to each of its ports. */
    private static final List<String> REQUEST_HEADERS = List.of(
            HttpHeaders.AUTHORIZATION,
            HttpHeaders.ACCEPT,
            HttpHeaders.CONTENT_TYPE,
            HttpHeaders.IF_NONE_MATCH,
            HttpHeaders.IF_RANGE,
            HttpHeaders.RANGE,
            ServiceConnection.IDEMPOTENCY_KEY,
            "Last-Event-ID");

    private static final Pattern UNRELAYED_REPLY_HEADERS =
            Pattern.compile("(?i)connection|keep-alive|transfer-encoding|upgrade|trailer|date|set-cookie");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final ServiceAddresses addresses;

    ServiceRelay(ServiceAddresses addresses) {
        this.addresses = addresses;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getRequestURI().startsWith(RelayedRoute.PREFIX) || !request.isUserInRole(OperatorAccess.ROLE);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        RelayedRoute route = RelayedRoute.of(request.getRequestURI()).orElse(null);
        if (route == null) {
            Problems.write(request, response, HttpStatus.NOT_FOUND, whatIsRelayed());
            return;
        }
        try {
            passBack(route, http.send(passOn(route, request), BodyHandlers.ofInputStream()), response);
        } catch (IllegalArgumentException malformed) {
            Problems.write(request, response, HttpStatus.BAD_REQUEST, "The address or a header is not well-formed.");
        } catch (IOException broken) {
            if (response.isCommitted()) {
                // Tomcat then drops the connection, so that half a reply is not taken for a whole one.
                throw broken;
            }
            response.reset();
            String detail = route.service().processName() + " is not answering the console.";
            Problems.write(request, response, HttpStatus.SERVICE_UNAVAILABLE, detail);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            Problems.write(request, response, HttpStatus.SERVICE_UNAVAILABLE, "The console is stopping.");
        }
    }

    private HttpRequest passOn(RelayedRoute route, HttpServletRequest request) throws IOException {
        String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
        HttpRequest.Builder onward = HttpRequest.newBuilder(
                        URI.create(addresses.of(route.service()) + route.path() + query))
                .method(request.getMethod(), body(request))
                // The gateway trusts a caller on its own machine, unless a header shows that it speaks for another.
                .header("X-Forwarded-For", request.getRemoteAddr());
        for (String name : REQUEST_HEADERS) {
            Collections.list(request.getHeaders(name)).forEach(value -> onward.header(name, value));
        }
        return onward.build();
    }

    private static BodyPublisher body(HttpServletRequest request) throws IOException {
        InputStream content = request.getInputStream();
        BodyPublisher streamed = BodyPublishers.ofInputStream(() -> content);
        if (request.getContentLengthLong() > 0) {
            return BodyPublishers.fromPublisher(streamed, request.getContentLengthLong());
        }
        return request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null ? BodyPublishers.noBody() : streamed;
    }

    private void passBack(RelayedRoute route, HttpResponse<InputStream> reply, HttpServletResponse response)
            throws IOException {
        // Closing the reply tells the service that its caller has left.
        try (InputStream content = reply.body()) {
            response.setStatus(reply.statusCode());
            reply.headers().map().forEach((name, values) -> {
                if (name.equalsIgnoreCase(HttpHeaders.LOCATION)) {
                    response.setHeader(name, route.outward(values.getFirst(), addresses.of(route.service())));
                } else if (!UNRELAYED_REPLY_HEADERS.matcher(name).matches()) {
                    response.setHeader(name, String.join(", ", values));
                }
            });
            OutputStream out = response.getOutputStream();
            byte[] buffer = new byte[64 * 1024];
            for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
                out.write(buffer, 0, count);
                out.flush();
            }
        }
    }

    private static String whatIsRelayed() {
        return "The console relays /services/NAME/api/v1, /v1, /v3/api-docs and /actuator/health, where NAME is one of "
                + Stream.of(Service.values()).map(Service::label).collect(Collectors.joining(", ")) + ".";
    }
}
