from pipeline.data.download import download_bar

__all__ = ["download_bar"]
