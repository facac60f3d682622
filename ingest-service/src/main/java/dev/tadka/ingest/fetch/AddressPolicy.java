package dev.tadka.ingest.fetch;

import java.net.InetSocketAddress;

/** Where a page that a request names may be fetched from. It is asked about each address that is connected to. */
@FunctionalInterface
public interface AddressPolicy {
    boolean allows(InetSocketAddress address);
}
