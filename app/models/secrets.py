"""A hash of each secret that the service was first started with. Never the secret itself."""

from sqlmodel import SQLModel

from app.models.columns import metadata, primary, required


class SecretFingerprintRow(SQLModel, table=True):
    __tablename__ = "secret_fingerprints"

    id: str = primary()
    fingerprint: str = required()


SECRET_FINGERPRINTS = metadata.tables["secret_fingerprints"]
