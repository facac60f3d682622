package dev.tadka.contract.gateway;

/**
 * How much the audit log holds.
 *
 * @param bytes of its table, indexes included
 * @param seconds from its oldest record until now
 */
public record AuditSize(long records, long bytes, double seconds) {}
