"""Sends the files that the host lacks, and then puts the new site in place of the old."""

from collections.abc import Sequence

from flagbridge.problems import BuildError
from flagbridge.publish.output.batches import Report
from flagbridge.source.destination import Destination
from flagbridge.workbench.publishing.cloudflare import Upload, Workers
from flagbridge.workbench.publishing.connection import HostError
from flagbridge.workbench.publishing.parcel import File
from flagbridge.workbench.publishing.signing_in import SignedIn

# Leave to upload lasts an hour. The host keeps what it has had, so a fresh start goes on from there.
_MOST_STARTS = 3


def lacking(workers: Workers, worker: str, parcel: Sequence[File]) -> set[str]:
    """The hashes of the files that would have to be sent."""
    return {each for bucket in workers.start_upload(worker, parcel).buckets or () for each in bucket}


def upload(host: SignedIn, to: Destination, parcel: Sequence[File], report: Report) -> set[str]:
    """Returns the hashes of the files that were sent. Raises `BuildError`, which says how things stand."""
    workers, tags = host.workers, host.existing.get(to.worker, [])
    is_ours = to.tag in tags
    # A campaign whose Worker is replaced must not go on taking it for its own.
    tags = [*(tag for tag in tags if not tag.startswith("flagbridge-")), to.tag]
    sent: set[str] = set()
    standing = "Any site that was up is still up, unchanged"
    try:
        # This comes first where it can, so that no failure leaves a revoked link at an old version's address.
        if is_ours:
            workers.give_one_address(to.worker)
        for starts_left in reversed(range(_MOST_STARTS)):
            session = workers.start_upload(to.worker, parcel)
            try:
                proof = _send_buckets(workers, session, parcel, sent, report)
                standing = "Cloudflare did not confirm the change, so expect the old site to be still up"
                workers.deploy(to.worker, proof, tags)
                break
            except HostError as error:
                if not (error.is_about_token and starts_left):
                    raise
        if not is_ours:
            standing = "The site is uploaded, but its address is not yet set"
            workers.give_one_address(to.worker)
    except HostError as error:
        raise BuildError(
            f"{error}\n{standing}. Publish again: what was sent need not be sent twice"
        ) from None
    return sent


def _send_buckets(
    workers: Workers, session: Upload, parcel: Sequence[File], sent: set[str], report: Report
) -> str:
    """Adds to `sent` as it goes. Returns the host's proof that it has every file."""
    by_hash = {file.hash: file for file in parcel}
    try:
        buckets = [[by_hash[each] for each in bucket] for bucket in session.buckets or () if bucket]
    except KeyError:
        raise HostError("Cloudflare asked for a file that is not in the site", 200) from None
    proof = None if buckets else session.jwt
    done, total = 0, sum(file.size for bucket in buckets for file in bucket)
    for bucket in buckets:
        report(done, total)
        proof = workers.send(session, bucket) or proof
        sent.update(file.hash for file in bucket)
        done += sum(file.size for file in bucket)
    if not proof:
        raise HostError("Cloudflare did not confirm that it has every file", 200)
    return proof
