package dev.tadka.platform.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;

/** A PostgreSQL address as people write it, taken apart so that the password stays out of the JDBC URL and the logs. */
record DatabaseUrl(String jdbcUrl, String user, String password) {

    private static final String FORM = "TADKA_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
            + ", with special characters percent-encoded";

    static DatabaseUrl parse(String text) {
        URI uri;
        try {
            uri = new URI(text.strip().replaceFirst("^jdbc:", ""));
        } catch (URISyntaxException quotesThePassword) {
            throw new IllegalArgumentException(FORM);
        }
        String authority = uri.getRawAuthority();
        if (authority == null || !List.of("postgresql", "postgres").contains(String.valueOf(uri.getScheme()))) {
            throw new IllegalArgumentException(FORM);
        }
        int at = authority.lastIndexOf('@');
        String[] credentials = authority.substring(0, Math.max(0, at)).split(":", 2);
        String user = decoded(credentials[0]);
        String password = credentials.length == 2 ? decoded(credentials[1]) : "";

        List<String> options = new ArrayList<>();
        for (String option : requireNonNullElse(uri.getRawQuery(), "").split("&")) {
            if (option.startsWith("user=")) {
                user = decoded(option.substring("user=".length()));
            } else if (option.startsWith("password=")) {
                password = decoded(option.substring("password=".length()));
            } else if (!option.isEmpty()) {
                options.add(option);
            }
        }
        String query = options.isEmpty() ? "" : "?" + String.join("&", options);
        return new DatabaseUrl(
                "jdbc:postgresql://" + authority.substring(at + 1) + uri.getRawPath() + query, user, password);
    }

    private static String decoded(String part) {
        return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
    }

    @Override
    public String toString() {
        return jdbcUrl;
    }
}
