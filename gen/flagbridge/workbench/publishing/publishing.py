"""Publishing a campaign: check it, settle where it goes, build it, and upload it."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.names import fold
from flagbridge.source import destination, invitations
from flagbridge.source.destination import Destination
from flagbridge.source.setting_url import with_url
from flagbridge.workbench import building, saving
from flagbridge.workbench.building import Built, Progress, ShowProblems
from flagbridge.workbench.opening import open_campaign
from flagbridge.workbench.publishing import naming, parcel, signing_in, uploading
from flagbridge.workbench.publishing.dialogue import Dialogue
from flagbridge.workbench.publishing.parcel import File


class Consignment(NamedTuple):
    """What went, or would go. Even a count of the files behind a link could tell a GM who plays a secret."""

    built: Built
    public: list[File]
    # Those of the public files that the host lacked.
    changed: list[File]
    # What the GM has put in the site's folder.
    left_out: list[str]


class Published(NamedTuple):
    url: str
    consignment: Consignment
    announcement: list[str]


def publish(
    root: Path, name: str | None, dialogue: Dialogue, show: ShowProblems, progress: Progress, *, replace: bool
) -> Published:
    """`replace` gives leave to replace a Worker that this campaign did not make."""
    chronicle, saved = open_campaign(root).chronicle, destination.read(root)
    if name is not None:
        naming.check_name(name, saved)
    if signing_in.is_unattended():
        dialogue = dialogue._replace(ask=None)
    host = signing_in.sign_in(saved, dialogue)
    domain = naming.domain_of(host.workers, dialogue)
    to = saved or naming.first_destination(
        host, domain, chronicle.title, chronicle.url, name, dialogue, replace=replace
    )
    if saved and _is_anothers(saved, host) and not naming.may_replace(to.worker, dialogue, replace=replace):
        raise naming.not_ours(to.worker, f"delete {destination.FILE} and choose another name")
    url = f"https://{to.worker}.{domain}/"
    # A domain of the GM's own, set since the first run, is left as it is.
    if saved and chronicle.url and not (urlsplit(chronicle.url).hostname or "").endswith(".workers.dev"):
        url = chronicle.url
    _record(root, None if saved else to, url, chronicle.url, dialogue)
    built, files = _built(root, show, progress)
    with progress("Uploading") as report:
        sent = uploading.upload(host, to, files, report)
    announcement = pipeline.site_of(root, chronicle, View()).announcement()
    return Published(url, _consignment(built, files, sent), [*announcement, url])


def rehearse(root: Path, dialogue: Dialogue, show: ShowProblems, progress: Progress) -> Consignment:
    """Builds the site and finds what would go. It asks the GM nothing, and changes nothing at the host."""
    saved = destination.read(root)
    built, files = _built(root, show, progress)
    lacking = {file.hash for file in files}
    if not saved:
        dialogue.tell("this campaign has not been published, so the real run will choose its address")
    elif not signing_in.has_token():
        dialogue.tell("with no token to ask Cloudflare what it has, every file counts as changed")
    else:
        host = signing_in.sign_in(saved, dialogue._replace(ask=None))
        if _is_anothers(saved, host):
            dialogue.tell(f"this campaign did not make the Worker {saved.worker}, so the real run will ask")
        elif saved.worker in host.existing:
            lacking = uploading.lacking(host.workers, saved.worker, files)
    return _consignment(built, files, lacking)


def _is_anothers(saved: Destination, host: signing_in.SignedIn) -> bool:
    return saved.worker in host.existing and saved.tag not in host.existing[saved.worker]


def _record(root: Path, new: Destination | None, url: str, old_url: str, dialogue: Dialogue) -> None:
    """This comes before the upload, so that a run that is cut short still knows its own Worker."""
    files, notes = {}, []
    with saving.locked(root):
        if new:
            files[destination.FILE] = destination.text(new).encode()
            notes.append(f"where the site goes is kept in {destination.FILE}")
        if url.rstrip("/") != old_url.rstrip("/"):
            file, data = with_url(root, url)
            # If the file is a symbolic link, it stays one.
            files[(root / file).resolve().relative_to(root.resolve()).as_posix()] = data
            notes.append(f"`url` is now set in {file}, so `flagbridge invite FACTION` prints a whole link")
            if old_url:
                notes.append(f"`url` was {old_url}: take down any site there, and send the links again")
        saving.save(root, files)
    for note in notes:
        dialogue.tell(note)


def _built(root: Path, show: ShowProblems, progress: Progress) -> tuple[Built, list[File]]:
    built = building.build(root, View(), None, show, progress)
    invited = invitations.read(root)
    links = {invited[fold(name)].secret: name for name in built.invited if fold(name) in invited}
    return built, parcel.packed(built.folder, links)


def _consignment(built: Built, files: list[File], hashes: set[str]) -> Consignment:
    public = [file for file in files if not file.faction]
    changed = [file for file in public if file.hash in hashes]
    return Consignment(built, public, changed, parcel.left_out(built.folder, files))
