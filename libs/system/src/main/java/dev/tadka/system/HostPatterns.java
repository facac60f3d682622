package dev.tadka.system;

/** What a host and a container image may be called. Both end up in commands, so neither may look like an option. */
public final class HostPatterns {

    public static final String HOST = "(\\w[\\w.-]{0,63}@)?\\w[\\w.:-]{0,252}";
    public static final String NOT_A_HOST = "must be a host name or an SSH alias, with an optional user@";
    public static final String IMAGE = "[a-z0-9][\\w./:@-]{0,499}";
    public static final String NOT_AN_IMAGE = "must be the name of a container image";

    private HostPatterns() {}
}
