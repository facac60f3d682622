/** Long work, as every service reports it. */
package dev.tadka.contract.jobs;
