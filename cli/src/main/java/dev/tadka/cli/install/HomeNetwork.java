package dev.tadka.cli.install;

import dev.tadka.cli.terminal.CommandFailed;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Chooses the one address on which the form is shared. It is never a public one.
 *
 * @param own this machine's addresses, without those of its containers' bridges
 */
public record HomeNetwork(List<InetAddress> own) {
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|virbr|veth|cni|flannel).*");

    public static HomeNetwork ofThisMachine() throws SocketException {
        List<InetAddress> own = new ArrayList<>();
        for (NetworkInterface each : NetworkInterface.networkInterfaces()
                .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                .toList()) {
            if (each.isUp() && !VIRTUAL.matcher(each.getName()).matches()) {
                own.addAll(each.inetAddresses().toList());
            }
        }
        return new HomeNetwork(own);
    }

    Optional<InetAddress> firstPrivate() {
        return own.stream()
                .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                .findFirst();
    }

    public InetAddress choose() {
        return firstPrivate()
                .orElseThrow(() -> new CommandFailed("This machine has no private address. For a proxy on this"
                        + " machine, use --host 127.0.0.1; for a VPN, give --host this machine's address in it."));
    }

    /**
     * A name that leads elsewhere, as to a router or a virtual machine's host that forwards the port, gets the first
     * private address. So does the machine's own name where it stands for a loopback address, as on Debian.
     *
     * @param resolved what the name stands for here; empty if only the phone can resolve it
     */
    public InetAddress choose(String host, List<InetAddress> resolved) {
        if (host.matches("(?i)localhost|127[\\d.]+|\\[::1]") && !resolved.isEmpty()) {
            return resolved.getFirst();
        }
        List<InetAddress> ours = resolved.stream()
                .filter(address -> own.contains(address) && !address.isLoopbackAddress())
                .toList();
        Optional<InetAddress> chosen =
                ours.stream().filter(HomeNetwork::isPrivate).findFirst();
        if (chosen.isEmpty() && ours.stream().anyMatch(address -> !address.isLinkLocalAddress())) {
            throw new CommandFailed(host + " is a public address, where the passphrase would travel unencrypted."
                    + " Use --host 127.0.0.1, and put a TLS proxy in front.");
        }
        return chosen.orElseGet(this::choose);
    }

    /** With 100.64.0.0/10 and fc00::/7, from which VPNs give out addresses. */
    private static boolean isPrivate(InetAddress address) {
        byte[] bytes = address.getAddress();
        return address.isSiteLocalAddress()
                || (address instanceof Inet4Address
                        ? bytes[0] == 100 && (bytes[1] & 0xC0) == 64
                        : (bytes[0] & 0xFE) == 0xFC);
    }
}
