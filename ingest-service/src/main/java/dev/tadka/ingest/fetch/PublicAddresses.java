package dev.tadka.ingest.fetch;

import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.security.web.util.matcher.IpAddressMatcher;
import org.springframework.stereotype.Component;

/** The public internet, without this machine and the networks that it is on: with IPv6 a home's addresses look public. */
@Component
final class PublicAddresses implements AddressPolicy {
    private static final List<IpAddressMatcher> UNICAST = blocks("0.0.0.0/1 128.0.0.0/2 192.0.0.0/3 2000::/3");

    /** IANA's special-purpose blocks within those, and the one address at which Azure serves its machines. */
    private static final List<IpAddressMatcher> SPECIAL = blocks("0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8"
            + " 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15"
            + " 198.51.100.0/24 203.0.113.0/24 2001::/23 2001:db8::/32 2002::/16 3fff::/20 168.63.129.16/32");

    @Override
    public boolean allows(InetSocketAddress address) {
        String number = withoutZone(address.getAddress());
        return UNICAST.stream().anyMatch(block -> block.matches(number))
                && Stream.concat(SPECIAL.stream(), ownNetworks()).noneMatch(block -> block.matches(number));
    }

    private static Stream<IpAddressMatcher> ownNetworks() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(each -> each.getInterfaceAddresses().stream())
                    .map(PublicAddresses::networkOf);
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static IpAddressMatcher networkOf(InterfaceAddress own) {
        return new IpAddressMatcher(withoutZone(own.getAddress()) + "/" + own.getNetworkPrefixLength());
    }

    private static String withoutZone(InetAddress address) {
        return address.getHostAddress().replaceFirst("%.*", "");
    }

    private static List<IpAddressMatcher> blocks(String blocks) {
        return Stream.of(blocks.split(" ")).map(IpAddressMatcher::new).toList();
    }
}
